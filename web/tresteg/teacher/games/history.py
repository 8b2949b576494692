"""The tab that shows what happened in each of the last games, and handles their files."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from enum import Enum
from typing import assert_never

from tresteg.art.icons import icon
from tresteg.learn.help import Shown
from tresteg.message import FileChosen, Message, Tick
from tresteg.play.game import Game
from tresteg.play.log import NoteKind, Topic, topic_of
from tresteg.rules import Lay, Move, RecordError, Side, decode
from tresteg.saves.formats import game as saved
from tresteg.saves.storage.store import GAMES_KEPT
from tresteg.screens.dialogs import confirm_abandon, confirming
from tresteg.teacher.games.review import Review
from tresteg.teacher.parts import equation, file_button
from tresteg.teacher.refusals import record_refusal
from tresteg.ui.broadcasts import PastGames
from tresteg.ui.effects import Download, ReadPastGames
from tresteg.ui.messages import Erase, PlayOn
from tresteg.ui.screen import Delay, Screen, Send, Show, Step
from tresteg.ui.world import World
from tresteg.value import replace
from tresteg.views.names import player_name, rules_name, written_time
from tresteg.views.nodes import Child, Node, h
from tresteg.views.scene import figure_of
from tresteg.views.widgets import button, notice
from tresteg.words import N_, Words, written_sum

BETWEEN_GAMES = 10  # Milliseconds. They are read one at a time, so that the page stays alive.


class Seen(Enum):
    """A value is the row's heading."""

    ASKED_NUMERALS = N_("First answers, numerals alone")
    ASKED_PICTURE = N_("First answers, with the picture")
    ASKED_ANSWER = N_("First answers, with the answer shown")
    COUNTED = N_("Dots counted")
    PAIRS = N_("Pairs laid")
    SUMS = N_("Worked out")
    WRONG_PAIRS = N_("Tried cards that are no pair")
    WRONG_SUMS = N_("Sums that were off")


_ASKED = {
    Shown.NUMERALS: Seen.ASKED_NUMERALS,
    Shown.PICTURE: Seen.ASKED_PICTURE,
    Shown.ANSWER: Seen.ASKED_ANSWER,
}


class SaveFile(Message):
    game: Game


class SaveUnreadable(Message):
    word = "aside"


class WantErase(Message):
    word = "erase"


class WantPlayOn(Message):
    game: Game


GamesMessage = Tick | PastGames | SaveFile | SaveUnreadable | FileChosen | WantErase | WantPlayOn


class Games(Screen[GamesMessage]):
    hears = (Tick, PastGames)
    past: PastGames = PastGames((), True, {})
    read: int = 0  # How many of the past games have been asked for.
    opened: Game | None = None
    refusal: str = ""

    def delay(self, world: World) -> Delay | None:
        return Delay(BETWEEN_GAMES) if self.past.more else None

    def update(self, message: GamesMessage, world: World) -> Step:
        t = world.t
        match message:
            case Tick():
                return replace(self, read=self.read + 1), ReadPastGames(self.read + 1)
            case PastGames():
                return (replace(self, past=message),)
            case SaveFile(game):
                when = written_time(game.started // 1000).replace(" ", "-").replace(":", "")
                name = f"tresteg-{when}.json" if game.started else "tresteg.json"
                return self, Download(name, json.dumps(saved.to_json(game)))
            case SaveUnreadable():
                return self, Download("tresteg-unreadable.json", json.dumps(self.past.unreadable))
            case FileChosen(content):
                if content is None:
                    return (replace(self, refusal=t("The file could not be opened.")),)
                try:
                    return (replace(self, opened=saved.from_json(decode(content)), refusal=""),)
                except RecordError as error:
                    return (replace(self, refusal=record_refusal(t, error)),)
            case WantErase():
                return self, confirming(
                    t(
                        "Erase every animal's medals, and all games, boards and settings "
                        "on this "
                        "device?"
                    ),
                    t("Keep"),
                    t("Erase everything"),
                    Erase(),
                )
            case WantPlayOn(game):
                play_on = PlayOn(game)
                return self, Send(
                    Show(confirm_abandon(t, play_on)) if world.unfinished else play_on
                )
            case _:
                assert_never(message)

    def view(self, world: World) -> Node:
        t = world.t
        current = [world.game] if world.game and world.game.is_begun else []
        games = [*filter(None, [self.opened]), *[*current, *self.past.games][:GAMES_KEPT]]
        tools = (
            file_button(t("Open a game from a file")),
            bool(self.past.unreadable)
            and button(SaveUnreadable(), t("Download what could not be read"), icon("download")),
            button(WantErase(), t("Erase everything"), icon("cross")),
        )
        return h(
            "div.games",
            h(
                "p",
                t(
                    "The last ten games on this device. Laying a pair does not show that it is "
                    "known, since the colours help."
                ),
            ),
            h("div.actions", tools),
            bool(self.refusal) and notice(self.refusal),
            [self._game(world, place, game) for place, game in enumerate(games)]
            or h("p.panel", t("No game has been played here yet.")),
            aria_busy=self.past.more and "true",
        )

    def _game(self, world: World, place: int, game: Game) -> Node:
        t, position = world.t, game.position
        from_file, winner = bool(self.opened) and place == 0, position.winner
        about = (
            from_file and t("From a file"),
            bool(game.started) and f"\u2066{written_time(game.started // 1000)}\u2069",
            rules_name(t, position.rules, position.yellow.target),
            t("{player} wins!", player=player_name(t, figure_of(game, winner)))
            if winner
            else t("Not finished"),
        )
        actions = (
            button(Show(Review(game)), t("Step through"), icon("eye"), f"review {place}"),
            button(SaveFile(game), t("Save as a file"), icon("download"), f"save {place}"),
            from_file
            and not position.winner
            and button(WantPlayOn(game), t("Play on"), icon("play"), "play-on", True),
        )
        title = h("h2", " · ".join(part for part in about if part))
        return h(
            "section.panel.game",
            title,
            (_side(t, game, side) for side in Side),
            h("div.actions", actions),
        )


def _side(t: Words, game: Game, side: Side) -> Node:
    name = player_name(t, figure_of(game, side))
    heading = h("h3", figure_of(game, side).face, name)
    rows = defaultdict[Seen, Counter[str]](Counter)
    for kind, seen in _seen(game, side) if game.help_of(side) else ():
        rows[kind][seen] += 1
    listed: list[Child] = []
    for kind in (kind for kind in Seen if kind in rows):
        chips = (
            h(
                "span.chip",
                f"{seen} ({n}×)" if n > 1 else seen,
                dir="ltr",
                data_miss="≠" in seen or kind is Seen.WRONG_PAIRS,
            )
            for seen, n in rows[kind].items()
        )
        listed.append(h("div", h("dt", t(kind.value)), h("dd", chips), data_seen=kind.name.lower()))
    return h(f"div.observed.{side}", heading, bool(listed) and h("dl", listed))


def _seen(game: Game, side: Side) -> Iterator[tuple[Seen, str]]:
    """What was recorded when it happened. A laid pair is no claim that the pair is known."""
    for reply in (reply for reply in game.replies if reply.side is side):
        card, answer = reply.tried.family.part, reply.tried.answer
        if game.setup.rules.has_pairs:
            yield _ASKED[reply.tried.shown], equation((card, answer, reply.tried.family.whole))
        else:
            yield Seen.COUNTED, equation((card, answer))
    for action in (played.action for played in game.by(side)):
        if isinstance(action, Lay):
            yield Seen.PAIRS, written_sum(action.pair)
        elif isinstance(action, Move) and topic_of(action) is Topic.SUM:
            yield Seen.SUMS, equation((*action.pay.terms, action.pay.value))
    for note in (note for note in game.log if note.side is side and note.kind is NoteKind.MISS):
        if note.topic is Topic.PAIR:
            yield Seen.WRONG_PAIRS, written_sum(note.numbers)
        elif note.topic is Topic.SUM and sum(note.numbers[:-1]) != note.numbers[-1]:
            yield Seen.WRONG_SUMS, equation(note.numbers)
