"""All that the table's views are handed: one moment of one game."""

from enum import Enum, auto
from functools import lru_cache

from tresteg.art.cards import Deck
from tresteg.art.icons import hand
from tresteg.art.pieces import Figure
from tresteg.coach.remarks import Remark
from tresteg.learn.animals import Animal
from tresteg.learn.family import Family
from tresteg.learn.medals import Medal, PlacedMedals, by_group
from tresteg.learn.path import Level
from tresteg.learn.question import Question
from tresteg.message import Hurry, Message
from tresteg.play.arrangement import Arrangement
from tresteg.play.game import Game
from tresteg.play.messages import OutOfTurn
from tresteg.play.seats import Entrant, Seat
from tresteg.play.selection import Selection
from tresteg.play.settings import Settings
from tresteg.rules import Player, Side
from tresteg.rules.cards import pair_of
from tresteg.value import Value, replace
from tresteg.views.names import player_name
from tresteg.views.nodes import Child, Node, h
from tresteg.words import Words


class Mode(Enum):
    PLAYING = auto()
    WATCHING = auto()  # A moment, a verdict or the computer. A tap hurries it.
    REVIEWING = auto()


def figure_of(game: Game, side: Side) -> Figure:
    return _figure(side, game.seats[side], game.animals[side], game.lessons[side is Side.RED])


def deck_of(game: Game, side: Side, settings: Settings) -> Deck:
    colours = settings.friend_marks and game.setup.rules.has_pairs
    return _deck(game.setup.player(side), colours, settings.frames)


# These stay the same all through a game, and each tap asks for them many times.
_deck = lru_cache(8)(Deck.of)


@lru_cache(8)
def _figure(side: Side, seat: Seat, animal: Animal | None, lessons: int) -> Figure:
    return Figure(side, Entrant(seat, animal).who, lessons)


@lru_cache(8)
def _less_the_learnt(deck: Deck, dealt: Player, level: Level, placed: PlacedMedals) -> Deck:
    medals = by_group(level, placed)
    lows = (pair_of(card, deck.target)[0] for card in dealt.pile)
    groups = {low: level.group_of(Family(low, deck.target - low)) for low in lows}
    # A pair that is not the level's own is of an earlier one.
    learnt = (low for low, group in groups.items() if not group or medals[group] >= Medal.SILVER)
    return replace(deck, unmarked=frozenset(learnt))


class Scene(Value):
    t: Words
    settings: Settings
    game: Game
    arrangement: Arrangement
    side: Side  # Who has the stage.
    mode: Mode
    remark: Remark | None = None
    question: Question | None = None  # While it is on the stage, all other cards are out of sight.
    selection: Selection = Selection()
    hand: Message | None = None
    waved: int = 0
    marks: frozenset[Message] = frozenset()
    points_out: bool = False

    def figure(self, side: Side) -> Figure:
        return figure_of(self.game, side)

    def name(self, side: Side) -> str:
        return player_name(self.t, self.figure(side))

    def deck(self, side: Side) -> Deck:
        return deck_of(self.game, side, self.settings)

    def open_cards(self, side: Side) -> Deck:
        """A pair has no colour until it is laid, once it is silver or the child wants no help."""
        game, deck, level = self.game, self.deck(side), self.game.levels[side]
        if (help_ := game.help_of(side)) and not help_.colours_cards:
            return deck.plain
        if not (level and self.settings.ask):
            return deck
        return _less_the_learnt(deck, game.setup.player(side), level, game.medals[side])

    def wanted(self, side: Side, card: int) -> int | None:
        """The friend that the child named for a card, until the pair is silver."""
        deck, help_ = self.open_cards(side), self.game.help_of(side)
        is_helped = help_ and help_.colours_cards and self.game.setup.rules.has_pairs
        is_learning = pair_of(card, deck.target)[0] not in deck.unmarked
        return deck.target - card if is_helped and is_learning and self.settings.ask else None

    def usable(self, side: Side) -> bool:
        return self.mode is Mode.PLAYING and side is self.side and not self.question

    def target(
        self, side: Side, selector: str, tap: Message, label: str, *content: Child, **more: object
    ) -> Node:
        """A thing to tap, with the mark and the pointing hand that are due to it."""
        mine = side is self.side
        marked, pointed = mine and tap in self.marks, mine and tap == self.hand
        return h(
            f"button.{selector}",
            content,
            pointed and hand(),
            key=more.pop("key", ""),
            tap=tap,
            aria_label=self.t("{name}, marked", name=label) if marked or pointed else label,
            data_marked=marked,
            data_pointed=pointed,
            **more,
        )

    def area(self, side: Side, name: str, label: str, *content: Child, **more: object) -> Node:
        """A part of one player's things, which only they can use, and only in their turn."""
        cover: Message | None = None
        # The waiting child may hurry the computer, but not a friend.
        waiting = side is not self.side and self.game.help_of(self.side)
        if self.mode is not Mode.REVIEWING and waiting:
            cover = OutOfTurn()
        elif self.mode is Mode.WATCHING:
            cover = Hurry()
        return h(
            f"div.{name}.{side}",
            h("fieldset", content, disabled=not self.usable(side), aria_label=label),
            key="",
            tap=cover,
            data_cover=bool(cover),
            data_active=side is self.side,
            **more,
        )
