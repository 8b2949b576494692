"""The link's further choices. Each row says what is chosen, and one at a time can be opened."""

from collections.abc import Iterable, Iterator
from enum import StrEnum, auto
from typing import Any

from tresteg import words
from tresteg.art import cards
from tresteg.art.amounts import amount
from tresteg.art.board import baton, half
from tresteg.art.dice import unrolled_die
from tresteg.art.icons import icon
from tresteg.art.pieces import robot
from tresteg.learn.path import AUTHORS, Level
from tresteg.message import Message
from tresteg.play.settings import EASIEST_FIRST, Opening
from tresteg.rules.position import Side
from tresteg.school import fields
from tresteg.strategy.strength import Strength
from tresteg.teacher.parts import ChooseBoard, current_class, draft_of, named_boards
from tresteg.ui.world import World
from tresteg.value import Value
from tresteg.views.choices import HELP_PICTURES
from tresteg.views.names import HELP, OPPONENTS, level_sign, rules_name
from tresteg.views.nodes import Child, Node, h
from tresteg.views.widgets import flag, option, options, tappable


class ChoiceRow(StrEnum):
    RULES = auto()
    LEVEL = auto()
    BOARD = auto()
    HELP = auto()
    OPPONENT = auto()
    CARDS = auto()
    LANGUAGE = auto()
    MEDALS = auto()
    OTHER = auto()


class OpenRow(Message):
    word = "row"
    row: ChoiceRow


class ChooseSetting(Message):
    field: str  # One of the fields of `Settings`.
    value: Any


class ChooseOpening(Message):
    word = "open"
    opening: Opening


class SwitchMedals(Message):
    word = "medals"


class SwitchLockers(Message):
    word = "lockers"


class Choice(Value):
    tap: Message
    name: str  # Of the tap, where its message does not name it.
    label: str
    picture: Child
    is_chosen: bool
    is_barred: bool = False


class Choices:
    def __init__(self, world: World, open_row: ChoiceRow | None) -> None:
        self._world, self._link, self._open = world, draft_of(world).link, open_row

    def _row(self, row: ChoiceRow, title: str, choices: Iterable[Choice], note: str = "") -> Node:
        listed, is_open = list(choices), row is self._open
        chosen = " · ".join(choice.label for choice in listed if choice.is_chosen)
        head = tappable(
            "choice-row",
            OpenRow(row),
            h("b", title),
            h("span", chosen or "–"),
            icon("up"),
            aria_expanded=flag(is_open),
        )
        buttons = (
            option(c.tap, c.name, c.label, c.picture, c.is_chosen, disabled=c.is_barred)
            for c in listed
        )
        return h(
            "div.setting.folded",
            head,
            is_open and (options(title, buttons), bool(note) and h("p.aside", note)),
            key=row,
        )

    def _one_of(
        self, row: ChoiceRow, title: str, unset: str, values: Iterable[tuple[Any, str, Child]]
    ) -> Node:
        """A high board leaves only the rules that can be played on it."""
        link, is_rules = self._link, row is ChoiceRow.RULES
        barred = [rules for rules in EASIEST_FIRST if is_rules and not rules.suits(link.board)]
        choices = (
            Choice(
                ChooseSetting(row, value),
                f"set {row} {value or ''}".strip(),
                label,
                art,
                value == getattr(link, row),
                value in barred,
            )
            for value, label, art in ((None, unset, None), *values)
        )
        note = self._world.t(
            "A board with numbers over 6 can be played only with Plus and minus (B)."
        )
        return self._row(row, title, choices, note if barred else "")

    def _switch(self, field: str, label: str, picture: Child) -> Choice:
        on = getattr(self._link, field)
        return Choice(ChooseSetting(field, not on), f"switch {field}", label, picture, on)

    def _medals(self) -> Node | None:
        t, school_class = self._world.t, current_class(self._world)
        if not (school_class and school_class.is_listed and school_class.is_owned):
            return None
        shown, locked = (
            bool(school_class.decided(f)) for f in (fields.SHOWS_MEDALS, fields.LOCKERS)
        )
        note = t("Without medals in the link, a child sees only those won on the device at hand.")
        if shown and locked:
            note = t("The two secret pictures on a child's bib open that child's medals and map.")
        elif shown:
            note = t("Anyone who has the link can see each animal's medals.")
        choices = (
            Choice(SwitchMedals(), "", t("Medals in the link"), None, shown),
            Choice(SwitchLockers(), "", t("Lockers"), icon("lock"), locked),
        )
        return self._row(ChoiceRow.MEDALS, t("Medals"), choices, note)

    def rows(self) -> Iterator[Child]:
        world, link = self._world, self._link
        t, open_ = world.t, world.t("Children choose")
        target, linked = (link.level or AUTHORS).pile.target, draft_of(world).linked
        rules = ((r, f"{rules_name(t, r, target)} ({r})", None) for r in EASIEST_FIRST)
        levels = ((level, f"\u2066{level_sign(level)}\u2069", None) for level in Level)
        boards = (
            Choice(
                ChooseBoard(named),
                f"board {place}",
                name,
                half(named.board, Side.YELLOW),
                named == linked,
            )
            for place, (named, name) in enumerate(named_boards(world).items())
        )
        helps = ((kind, t(HELP[kind]), art()) for kind, art in HELP_PICTURES.items())
        opponents = (
            (opponent, t(name), isinstance(opponent, Strength) and robot(opponent))
            for opponent, name in OPPONENTS.items()
        )
        languages = ((code, language.name, None) for code, language in words.languages().items())
        marked = cards.card(cards.Deck(AUTHORS.pile.target, (3,), False), 3)
        on_cards = (
            self._switch("ask", t("A question on every card"), cards.gap()),
            self._switch("friend_marks", t("One colour for a pair's cards"), marked),
            self._switch("frames", t("A picture of the amount"), amount(AUTHORS.pile.target, 3)),
        )
        others = (
            Choice(
                ChooseOpening(Opening.RELAY),
                "",
                t("Only relays"),
                baton(),
                link.opening is Opening.RELAY,
            ),
            self._switch("speech", t("Speech"), icon("speech")),
            self._switch("effects", t("Sound effects"), icon("music")),
            self._switch("real_dice", t("Real dice"), unrolled_die()),
            self._switch("locked", t("Lock language and sound"), icon("lock")),
        )
        yield self._one_of(ChoiceRow.RULES, t("Rules"), open_, rules)
        yield self._one_of(ChoiceRow.LEVEL, t("Level"), t("Each child's own"), levels)
        yield self._row(ChoiceRow.BOARD, t("Board"), boards)
        yield self._one_of(ChoiceRow.HELP, t("Help"), open_, helps)
        yield self._one_of(ChoiceRow.OPPONENT, t("Opponent"), open_, opponents)
        yield self._row(ChoiceRow.CARDS, t("Number cards"), on_cards)
        yield self._one_of(ChoiceRow.LANGUAGE, t("Language"), t("The device's"), languages)
        yield self._medals()
        yield self._row(ChoiceRow.OTHER, t("Other choices"), others)
