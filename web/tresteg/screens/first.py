"""The first screen, in two easy steps: who plays, and then, unless the link says, which game."""

from typing import Any, Never, assert_never

from tresteg.art import faces
from tresteg.art.dice import unrolled_die
from tresteg.art.icons import hand, icon
from tresteg.art.pieces import Figure, nobody_yet, piece
from tresteg.learn.animals import Animal
from tresteg.message import Back, Escape, Message
from tresteg.play import lineup as seats
from tresteg.play.game import Game
from tresteg.play.lineup import Lineup
from tresteg.play.seats import Entrant
from tresteg.play.settings import Opening
from tresteg.rules import RuleSet, Side
from tresteg.screens.preferences import settings_tool
from tresteg.screens.rules_page import RulesPage
from tresteg.screens.seat import Seated, seat_button
from tresteg.strategy.strength import Strength
from tresteg.ui.effects import AbandonGame, Say
from tresteg.ui.frames import (
    dialog,
    map_tool,
    menu_speech,
    mute_tool,
    own_tab_link,
    repeat_tool,
    results_tool,
    unsaved_notice,
)
from tresteg.ui.messages import Begin, PlayOn, Resume, RunRelay, ToTeacher
from tresteg.ui.screen import Close, Place, Screen, Send, Show, Step
from tresteg.ui.world import Offline, World
from tresteg.views.choices import relay_picture, rules_picture
from tresteg.views.names import SIDES, animal_name, game_name, rules_name
from tresteg.views.nodes import Child, Node, h
from tresteg.views.widgets import button, notice, picture_button, pictures, tappable, tool
from tresteg.words import N_

_OFFLINE = {
    Offline.WORKING: ("clock", N_("Saving for offline play …")),
    Offline.READY: ("check", N_("Works offline")),
    Offline.UNAVAILABLE: ("warning", N_("Cannot be kept for offline play here")),
    Offline.FILE: ("check", N_("Works offline")),
}


class PickAnimal(Message):
    word = "animal"
    animal: Animal


class Guest(Message): ...


class Computer(Message):
    """In a relay or a check, it means running alone."""


def _page(screen: Screen[Any], world: World, step: str, tools: Child, *content: Child) -> Node:
    t, offline, label = world.t, world.host.offline, world.playing.label
    sign, state = _OFFLINE[offline]
    title = h(
        "h1",
        "Tresteg",
        bool(label) and h("b.class-label", label, dir="auto"),
        tabindex=-1,
        data_title=True,
    )
    return h(
        "div.first",
        h(
            "header",
            h(
                "div.masthead",
                title,
                h("p", t("A maths game: from the parts of five to [8\u00a0+\u00a05]")),
            ),
            h("h2", screen.speech(world)),
            h("div.tools", repeat_tool(world), mute_tool(world), tools),
        ),
        h(
            "main",
            unsaved_notice(world),
            world.found_unreadable
            and notice(t("Something saved could not be read. It is kept on the teacher's page.")),
            content,
            key=step,
        ),
        h(
            "footer",
            h("p", t("A game by Sten Rydh (Mattesmedjan, 2006). The board is our own.")),
            h("p", icon(sign), t(state), data_offline=offline, role="status"),
            world.host.framed and own_tab_link(world),
        ),
        data_screen="first",
        data_step=step,
    )


def _back(world: World) -> Node:
    return tool(Back(), world.t("Back"), icon("previous"))


def _two_playing(game: Game) -> Child:
    yellow, red = (piece(Figure(side, game.who(side), game.entrant(side).lessons)) for side in Side)
    return yellow, icon("play"), red


ChoosePlayersMessage = PickAnimal | Guest | Computer | Back | Escape


class ChoosePlayers(Screen[ChoosePlayersMessage]):
    """Yellow is chosen first, and then red."""

    hears = (Back, Escape)
    yellow: Entrant | None = None

    @property
    def place(self) -> Place:
        return Place.AWAY if self.yellow else Place.FIRST

    @property
    def _side(self) -> Side:
        return Side.RED if self.yellow else Side.YELLOW

    def speech(self, world: World) -> str:
        return world.t("Who is {player}?", player=world.t(SIDES[self._side]))

    def update(self, message: ChoosePlayersMessage, world: World) -> Step:
        match message:
            case PickAnimal() | Guest():
                animal = message.animal if isinstance(message, PickAnimal) else None
                return self._seat(
                    seats.child(animal, self._side, world.settings, world.playing), world
                )
            case Computer():
                return self._seat(seats.computer(world.settings), world)
            case Back() | Escape():
                return ChoosePlayers()._asking(world) if self.yellow else (self,)
            case _:
                assert_never(message)

    def _asking(self, world: World) -> Step:
        return self, Say(self.speech(world))

    def _seat(self, entrant: Entrant, world: World) -> Step:
        settings = world.settings
        if not self.yellow and isinstance(settings.opponent, Strength):
            return ChoosePlayers(entrant)._seat(seats.computer(settings), world)
        if not self.yellow:
            return ChoosePlayers(entrant)._asking(world)
        lineup = seats.as_fixed((self.yellow, entrant), settings)
        if settings.opens_with_questions:
            return self, Send(RunRelay(lineup))
        if game := world.game_of(lineup):
            return ChooseGame(lineup), Send(Show(OfferToContinue(game)))
        return (ChooseGame(lineup),)

    def view(self, world: World) -> Node:
        t, side, game, settings = world.t, self._side, world.unfinished, world.settings
        listed, taken = world.playing.register.members, self.yellow and self.yellow.animal
        # Each animal keeps its place, so that a child finds it on any device.
        animals = (
            tappable(
                "animal",
                PickAnimal(animal),
                faces.face_of(animal),
                aria_label=animal_name(t, animal),
                disabled=animal is taken,
            )
            if animal in listed
            else h("span.gap", key=animal)
            for animal in Animal
        )
        others = [button(Guest(), t("Guest"), Figure(side).face)]
        only_questions = settings.opening in (Opening.RELAY, Opening.CHECK)
        if self.yellow and only_questions:
            others.append(
                button(Computer(), t("Just me"), Figure(Side.YELLOW, self.yellow.who).face)
            )
        elif self.yellow and settings.opponent is None:
            others.append(button(Computer(), t("The computer"), faces.emblem(faces.ROBOT)))
        elif (
            not self.yellow
            and (relay := world.paused)
            and not (game and game.started > relay.started)
        ):
            runners = pictures(relay_picture(relay.lineup), icon("play"))
            others.append(button(RunRelay(relay.lineup), t("Continue"), runners, "resume"))
        elif game and not self.yellow:
            others.append(button(Resume(), t("Continue"), pictures(_two_playing(game))))
        yellow = (
            piece(Figure(Side.YELLOW, self.yellow.who, self.yellow.lessons))
            if self.yellow
            else nobody_yet(Side.YELLOW)
        )
        tools = (
            _back(world) if self.yellow else results_tool(world),
            map_tool(world, [self.yellow]) if self.yellow else settings_tool(world),
            button(ToTeacher(), t("Adults"), icon("lock")),
        )
        who = h(
            "div.who",
            h("div.entrant.yellow", yellow, key=bool(self.yellow), data_active=not self.yellow),
            h(f"div.picker.{side}", h("div.animals", animals), h("div.others", others)),
            h("div.entrant.red", nobody_yet(Side.RED), data_active=bool(self.yellow)),
            dir="ltr",
        )
        return _page(self, world, "who", tools, who)


ChooseGameMessage = Seated | Back | Escape


class ChooseGame(Screen[ChooseGameMessage]):
    hears = (Back, Escape)
    lineup: Lineup

    def speech(self, world: World) -> str:
        return world.t("Choose a game!")

    def greeting(self, world: World) -> str:
        t, level = world.t, self.lineup[0].level
        games = tuple(game_name(t, rules, level) for rules in world.settings.rule_sets)
        return menu_speech(t, self.speech(world), *[t("Relay")] * world.settings.ask, *games)

    def update(self, message: ChooseGameMessage, world: World) -> Step:
        match message:
            case Seated(side, entrant):
                yellow, red = self.lineup
                two = (entrant, red) if side is Side.YELLOW else (yellow, entrant)
                return (ChooseGame(seats.as_fixed(two, world.settings)),)
            case Back() | Escape():
                return (ChoosePlayers(),)
            case _:
                assert_never(message)

    def view(self, world: World) -> Node:
        t, level, sets = world.t, self.lineup[0].level, world.settings.rule_sets
        games = (
            picture_button(
                Show(OfferPractice(self.lineup, rules))
                if self._is_new(world)
                else Begin(self.lineup, rules),
                game_name(t, rules, level),
                rules_picture(rules, level),
                len(sets) == 1 and icon("play"),
                name=f"play {rules}",
                kind="go" if len(sets) == 1 else f"set-{rules}",
            )
            for rules in sets
        )
        relay = world.settings.ask and picture_button(
            RunRelay(self.lineup), t("Relay"), relay_picture(self.lineup), kind="set-relay"
        )
        usual = world.settings.usual_rules
        book = tool(Show(RulesPage(usual, self.lineup)), t("Rules"), icon("book"), f"rules {usual}")
        two = (
            seat_button(world, side, entrant, self.own)
            for side, entrant in zip(Side, self.lineup, strict=True)
        )
        choices = h("div.choices.large", relay, games), h("div.seats", two, dir="ltr")
        return _page(
            self, world, "which", (_back(world), map_tool(world, self.lineup), book), choices
        )

    def _is_new(self, world: World) -> bool:
        """Whether nobody has played here yet, or neither of two animals has."""
        pupils = [entrant.pupil for entrant in self.lineup if entrant.pupil is not None]
        last = world.game.pupils.values() if world.game else ()
        known = any(pupil in last or world.playing.progress(pupil).levels for pupil in pupils)
        return not known and (bool(pupils) or world.game is None)


class StartAgain(Message):
    word = "new"


class OfferToContinue(Screen[StartAgain]):
    """These two have a game that is not finished."""

    modal = True
    game: Game

    def speech(self, world: World) -> str:
        return world.t("Play on, or start again?")

    def update(self, message: StartAgain, world: World) -> Step:
        return self, AbandonGame(self.game), Send(Close())

    def view(self, world: World) -> Node:
        t, setup = world.t, self.game.setup
        as_fixed = seats.is_as_fixed(self.game, world.settings)
        choices = (
            picture_button(
                PlayOn(self.game),
                t("Continue"),
                _two_playing(self.game),
                name="resume",
                kind="go" if as_fixed else "plain",
            ),
            picture_button(
                StartAgain(),
                t("New game"),
                icon("again"),
                unrolled_die(),
                kind="plain" if as_fixed else "go",
            ),
        )
        name = rules_name(t, setup.rules, setup.yellow.target)
        differs = not as_fixed and notice(
            t(
                "The unfinished game keeps its rules ({name}). A new game follows the teacher's"
                " choices.",
                name=name,
            )
        )
        return dialog(
            self,
            world,
            "continue",
            self.speech(world),
            differs,
            h("div.choices", choices),
            close=None,
        )


class OfferPractice(Screen[Never]):
    """Points newcomers at the practice game."""

    modal = True
    lineup: Lineup
    rules: RuleSet

    def speech(self, world: World) -> str:
        return world.t("Shall I show you how first?")

    def view(self, world: World) -> Node:
        t, begin = world.t, Begin(self.lineup, self.rules)
        practise, cap = Begin(self.lineup, self.rules, practise_first=True), faces.emblem(faces.CAP)
        choices = (
            picture_button(
                practise, t("Show me how"), cap, hand(), name=f"practise {self.rules}", kind="go"
            ),
            picture_button(begin, t("Just play"), unrolled_die(), icon("play"), name="begin"),
        )
        return dialog(self, world, "offer", self.speech(world), h("div.choices", choices))
