"""What the tabs of the teacher's page share."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from tresteg.art.board import half
from tresteg.art.icons import icon
from tresteg.learn.family import Family
from tresteg.learn.path import AUTHORS, Level
from tresteg.message import FileChosen, Message
from tresteg.rules import HIGH, SHORT, STANDARD, Side
from tresteg.saves.formats.boards import NamedBoard
from tresteg.saves.formats.draft import Draft
from tresteg.saves.formats.lesson import changed_choices, with_choices_of
from tresteg.school import advice
from tresteg.school.facts import NO_CLASS, ClassId
from tresteg.school.school_class import SchoolClass
from tresteg.ui.effects import Effect, SaveDraft, SaveFacts
from tresteg.ui.world import World
from tresteg.value import replace
from tresteg.views.names import level_name, level_sign, with_sign
from tresteg.views.nodes import Child, Node, h
from tresteg.views.rules import RuleCard, rule
from tresteg.views.widgets import flag, notice, option, options, tappable
from tresteg.words import Words, written_sum


class ChooseBoard(Message):
    named: NamedBoard


class ToProjector(Message):
    """The page itself handles it, whichever tab is shown."""

    word = "projector"
    level: Level | None = None  # Without one, the one that the class has reached.
    family: Family | None = None


def draft_of(world: World) -> Draft:
    """Her choices are stored as she makes them, and reach this device only when she says so."""
    draft, school_class = _stored_draft(world), _class_with_choices(world)
    return with_choices_of(school_class, draft) if school_class else draft


def saving_draft(world: World, draft: Draft) -> tuple[Effect, ...]:
    """The link's choices belong to the class that is open, and to no other."""
    if not (school_class := _class_with_choices(world)):
        return (SaveDraft(draft),)
    own, choices = saving_board(world, draft), tuple(changed_choices(school_class, draft))
    return (own, SaveFacts(school_class.id, choices)) if choices else (own,)


def saving_board(world: World, draft: Draft) -> Effect:
    """Only what is in the editor."""
    stored = _stored_draft(world)
    return SaveDraft(replace(draft, link=stored.link, put_off_rules=stored.put_off_rules))


def opening_class(world: World, class_id: ClassId) -> Effect:
    return SaveDraft(_stored_draft(world).of_class(class_id))


def _stored_draft(world: World) -> Draft:
    return world.draft or Draft.of(world.settings)


def _class_with_choices(world: World) -> SchoolClass | None:
    """Those who play with no class at all share the choices of a link with no class."""
    current = current_class(world)
    return current if current and (current.is_listed or current.id != NO_CLASS) else None


def kept_elsewhere(t: Words, school_class: SchoolClass) -> Node | None:
    text = t("The class is kept on another device. To change it here, open its class file.")
    return notice(text) if school_class.is_kept_elsewhere else None


def classes_of(world: World) -> list[SchoolClass]:
    """Her own first."""
    return sorted(
        world.classes.values(), key=lambda known: (not known.is_owned, known.label, known.id)
    )


def current_class(world: World) -> SchoolClass | None:
    """At home, where there is none of hers, it is the child whose sheet was opened last."""
    known = classes_of(world)
    playing = (c for c in known if c.id == world.settings.class_id and not known[0].is_owned)
    chosen = world.draft and world.classes.get(world.draft.link.class_id)
    return chosen or next(chain(playing, known), None)


def class_level(world: World) -> Level:
    school_class = current_class(world)
    return advice.level_reached(school_class) if school_class else AUTHORS


def named_boards(world: World) -> dict[NamedBoard, str]:
    """The built-in ones, hers, and any that came in a link, each with a label of its own."""
    t, settings, seen = world.t, world.settings, Counter[str]()
    labels = {
        NamedBoard(STANDARD): t("Standard"),
        NamedBoard(SHORT): t("Short"),
        NamedBoard(HIGH): t("High numbers"),
    }
    for named in (
        *world.boards,
        NamedBoard(settings.board, settings.board_name),
        draft_of(world).linked,
    ):
        labels.setdefault(named, named.name or t("Own board"))
    for named, label in labels.items():
        seen[label] += 1
        labels[named] = label if seen[label] == 1 else f"{label} ({seen[label]})"
    return labels


def board_options(
    world: World, label: str, verb: str, chosen: NamedBoard, tap: Callable[[NamedBoard], Message]
) -> Node:
    choices = (
        option(tap(named), f"{verb} {place}", name, half(named.board, Side.YELLOW), named == chosen)
        for place, (named, name) in enumerate(named_boards(world).items())
    )
    return labelled(label, choices)


def labelled(label: str, *choices: Child) -> Node:
    return h("div.setting", h("h2", label), options(label, choices), key=label)


def level_options(
    t: Words, tap: Callable[[Level], Message], chosen: Level | None
) -> Iterator[Node]:
    for level in Level:
        name, sign = with_sign(level, level_name(t, level)), h("bdi", level_sign(level), dir="ltr")
        pressed = flag(level is chosen)
        yield tappable(
            "option.level", tap(level), sign, aria_pressed=pressed, aria_label=name, title=name
        )


def file_button(label: str) -> Node:
    field = h("input", type="file", tap=FileChosen(), data_field="file")
    return h("label.button", icon("window"), label, field)


def rule_list(t: Words, cards: Iterable[RuleCard], level: Level) -> Node:
    return h("ol.rule-list", (h("li", h("div.rule", rule(t, card, level))) for card in cards))


def equation(numbers: tuple[int, ...]) -> str:
    """Terms, and last what they were said to make."""
    *terms, answer = numbers
    return f"{written_sum(terms)} {'=' if sum(terms) == answer else '≠'} {answer}"
