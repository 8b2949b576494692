"""How a game ends: on the podium, or early, and either way with what each child has won."""

from collections.abc import Iterator
from typing import Never, assert_never

from tresteg.art import cards
from tresteg.art.athlete import Pose, athlete
from tresteg.art.board import goal
from tresteg.art.icons import icon
from tresteg.art.pieces import Figure, piece
from tresteg.message import Back, Escape, Message, Tick
from tresteg.play.lineup import afresh, lineup_of
from tresteg.play.settings import Opening
from tresteg.rules import Draw, Lay, Side
from tresteg.screens.season import NewCup, celebrating, new_cups
from tresteg.screens.winnings import is_in_class, winnings
from tresteg.ui.frames import dialog, map_tool, results_button, results_tool
from tresteg.ui.messages import Begin, Resume, RunRelay, ToFirst
from tresteg.ui.screen import Close, Delay, Screen, Send, Step
from tresteg.ui.world import World
from tresteg.views.choices import relay_picture
from tresteg.views.names import player_name
from tresteg.views.nodes import Child, Node, h
from tresteg.views.scene import deck_of, figure_of
from tresteg.views.widgets import button, confetti, picture_button, pictures, tool

UNTIL_THE_CUP = 3500  # Milliseconds.


class PlayAgain(Message):
    word = "again"


def _relay_comes_next(world: World) -> bool:
    return world.settings.opening is Opening.LESSON and world.settings.ask


EndingMessage = PlayAgain | Tick | Back | Escape


class Ending(Screen[EndingMessage]):
    """Without a winner, the game was stopped early. It stays saved."""

    hears = Tick, Back, Escape
    modal = True

    def _name(self, world: World, side: Side) -> str:
        return player_name(world.t, figure_of(world.saved_game, side))

    def _title(self, world: World) -> str:
        winner = world.saved_game.position.winner
        return (
            world.t("{player} wins!", player=self._name(world, winner))
            if winner
            else world.t("Look how far you got!")
        )

    def speech(self, world: World) -> str:
        winner = world.saved_game.position.winner
        kind_word = (
            world.t("Well played, {player}!", player=self._name(world, winner.other))
            if winner
            else ""
        )
        return f"{self._title(world)} {kind_word}"

    def _cups(self, world: World) -> tuple[NewCup, ...]:
        return new_cups(world, lineup_of(world.saved_game))

    def delay(self, world: World) -> Delay | None:
        return Delay(UNTIL_THE_CUP) if self._cups(world) else None

    def update(self, message: EndingMessage, world: World) -> Step:
        game = world.saved_game
        match message:
            case Tick() | PlayAgain() if cups := self._cups(world):
                return self, *celebrating(world, cups)
            case Tick():
                return (self,)
            case PlayAgain():
                lineup = afresh(lineup_of(game), world.settings, world.playing)
                return self, Send(
                    RunRelay(lineup)
                    if _relay_comes_next(world)
                    else Begin(lineup, game.setup.rules)
                )
            case Back() | Escape():  # The winner's card stays until a button is pressed.
                return (self,) if game.position.winner else (self, Send(Close()))
            case _:
                assert_never(message)

    def view(self, world: World) -> Node:
        t, game = world.t, world.saved_game
        winner = game.position.winner
        onward = button(Close(), t("Continue"), icon("play"), go=True)
        if winner and _relay_comes_next(world):
            onward = button(
                PlayAgain(), t("Relay"), pictures(relay_picture(lineup_of(game))), go=True
            )
        elif winner:
            onward = button(PlayAgain(), t("Play again"), icon("again"), go=True)
        prize = h("span.won", cards.winners_card(), role="img", aria_label=t("The winner's card"))
        steps = (
            h(
                f"div.step.{side}",
                athlete(figure_of(game, side), Pose.CHEERING),
                h("div.block", side is winner and prize),
                data_won=side is winner,
            )
            for side in Side
        )
        results = (h(f"section.result.{side}", self._result(world, side)) for side in Side)
        return dialog(
            self,
            world,
            "ending",
            self._title(world),
            bool(winner) and confetti(),
            h(
                "div.results",
                h("div.podium", steps),
                results,
                dir="ltr",
            ),
            h(
                "div.choices",
                onward,
                tool(ToFirst(), t("To the first screen"), icon("home")),
                map_tool(world, lineup_of(game)),
                results_button(world) if is_in_class(world) else results_tool(world),
            ),
            close=None,
        )

    def _result(self, world: World, side: Side) -> Child:
        game = world.saved_game
        won = game.levels[side] and winnings(
            world, world.school_class(game.class_id), side, game.entrant(side), game.medals[side]
        )
        found = h("div.found", self._found(world, side, deck_of(game, side, world.settings)))
        return figure_of(game, side).face, won if won and game.setup.rules.has_pairs else found

    def _found(self, world: World, side: Side, deck: cards.Deck) -> Iterator[Child]:
        """The pairs that were laid, or else the numbers that came up."""
        t, history = world.t, list(world.saved_game.by(side))
        pairs = sorted({played.action.pair for played in history if isinstance(played.action, Lay)})
        met = sorted(
            {played.before.position.mover.pile[0] for played in history if played.action == Draw()}
        )
        for a, b in pairs:
            label = t("{Friends} [{a} + {b} = {target}]", a=a, b=b, target=deck.target)
            yield h("span", cards.pair(deck, a, b), role="img", aria_label=label)
        for number in () if pairs else met:
            yield h(
                "span",
                cards.card(deck, number),
                role="img",
                aria_label=t("Number card {number}", number=number),
            )


class Practised(Screen[Never]):
    """A practice game ends in a real one."""

    modal = firm = True
    figure: Figure

    def speech(self, world: World) -> str:
        return world.t("Now you know how! The first with three pieces in the goal wins.")

    def view(self, world: World) -> Node:
        art = [piece(self.figure, cheering=True)] * 3, goal(), icon("play")
        go = picture_button(Resume(), world.t("Play for real"), art, name="onward", kind="go")
        return dialog(
            self, world, "practised", self.speech(world), h("div.choices", go), close=None
        )
