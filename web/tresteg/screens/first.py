"""The first screen, in two easy steps: who plays, and then which game."""

from typing import assert_never

from tresteg.art import faces
from tresteg.art.dice import unrolled_die
from tresteg.art.icons import hand, icon
from tresteg.art.pieces import Figure, nobody_yet, piece
from tresteg.learn.animals import Animal
from tresteg.message import Back, Escape, Message, Uncovered
from tresteg.play import lineup as seats
from tresteg.play.game import Game
from tresteg.play.lineup import Lineup
from tresteg.play.seats import Entrant
from tresteg.play.settings import Opening
from tresteg.rules import RuleSet, Side
from tresteg.screens.dialogs import confirm_abandon
from tresteg.screens.effects import Say, Send
from tresteg.screens.frames import dialog, mute_tool, own_tab_link, repeat_tool, unsaved_notice
from tresteg.screens.messages import Begin, Resume, Show, ToTeacher, WarmUp
from tresteg.screens.preferences import settings_tool
from tresteg.screens.rules_page import RulesPage
from tresteg.screens.screen import Place, Screen, Step
from tresteg.screens.seat import Seated, seat_button
from tresteg.screens.world import Offline, World
from tresteg.strategy.strength import Strength
from tresteg.value import replace
from tresteg.views.choices import lanes_picture, rules_picture
from tresteg.views.names import SIDES, animal_name, rules_name
from tresteg.views.nodes import Child, Node, h
from tresteg.views.widgets import button, notice, picture_button, tappable, tool
from tresteg.words import N_

_NEW = icon("again"), unrolled_die()
_OFFLINE = {
    Offline.WORKING: ("clock", N_("Saving for offline play …")),
    Offline.READY: ("check", N_("Works offline")),
    Offline.UNAVAILABLE: ("warning", N_("Cannot be kept for offline play here")),
    Offline.FILE: ("check", N_("Works offline")),
}


class NewGame(Message):
    word = "new"


class Abandon(Message):
    """The children have agreed to leave the unfinished game."""


class WantWarmUp(Message):
    word = "warmup"


class PickAnimal(Message):
    word = "animal"
    animal: Animal


class Guest(Message): ...


class Computer(Message): ...


def first_screen(world: World) -> Screen:
    return ContinueOrNew() if world.unfinished else ChoosePlayers()


def _page(screen: Screen, world: World, step: str, tools: Child, *content: Child) -> Node:
    t, offline = world.t, world.host.offline
    sign, state = _OFFLINE[offline]
    return h(
        "div.first",
        h(
            "header",
            h("h1", "Tresteg", tabindex=-1, data_title=True),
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


def _adults_tools(world: World) -> Child:
    return settings_tool(world), tool(ToTeacher(), world.t("For the teacher"), icon("lock"))


def _back(world: World) -> Node:
    return tool(Back(), world.t("Back"), icon("previous"))


def _warm_up_button(world: World) -> Node:
    checking = world.settings.opening is Opening.CHECK
    label = world.t("Check") if checking else world.t("Warm-up")
    return button(WantWarmUp(), label, faces.emblem(faces.SHOE))


class ContinueOrNew(Screen):
    """A game is unfinished. If the class link has changed, each game shows its own rules."""

    def speech(self, world: World) -> str:
        return world.t("Play on, or start again?")

    @property
    def place(self) -> Place:
        return Place.FIRST

    def update(self, message: NewGame | Abandon | WantWarmUp | Uncovered, world: World) -> Step:
        game = world.unfinished
        match message:
            case NewGame() if game and seats.is_as_fixed(game, world.settings):
                asking = confirm_abandon(world.t, Abandon())
                asking = replace(asking, no_picture=_two_playing(game), yes_picture=_NEW)
                return self, Send(Show(asking))
            case NewGame() | Abandon():
                return (ChoosePlayers(),)
            case WantWarmUp():
                return (ChoosePlayers(warming_up=True),)
            case Uncovered():  # Another tab may have finished the game in the meantime.
                return (first_screen(world),)
            case _:
                assert_never(message)

    def view(self, world: World) -> Node:
        t, game, settings = world.t, world.unfinished, world.settings
        if game is None:
            return _page(
                self, world, "continue", _adults_tools(world), button(NewGame(), t("New game"))
            )
        old: Child = _two_playing(game)
        new: Child = _NEW
        if not (as_fixed := seats.is_as_fixed(game, settings)):
            level = game.entrant(Side.YELLOW).level
            old = lanes_picture(game.setup.board), rules_picture(game.setup.rules, level)
            rules = (
                game.setup.rules
                if game.setup.rules in settings.rule_sets
                else settings.rule_sets[0]
            )
            new = lanes_picture(settings.board), rules_picture(rules, settings.level or level)
        choices = (
            picture_button(Resume(), t("Continue"), old, kind="go" if as_fixed else "plain"),
            picture_button(NewGame(), t("New game"), new, kind="plain" if as_fixed else "go"),
        )
        differs = not as_fixed and notice(_keeps_its_rules(world, game))
        large = h("div.choices.large", choices)
        return _page(
            self, world, "continue", _adults_tools(world), differs, large, _warm_up_button(world)
        )


def _two_playing(game: Game) -> Child:
    yellow, red = (piece(Figure(side, game.who(side))) for side in Side)
    return yellow, icon("play"), red


def _keeps_its_rules(world: World, game: Game) -> str:
    name = rules_name(world.t, game.setup.rules, game.setup.yellow.target)
    return world.t(
        "The unfinished game keeps its rules ({name}). A new game follows the teacher's choices.",
        name=name,
    )


class ChoosePlayers(Screen):
    """Yellow is chosen first, and then red. One who warms up is chosen alone."""

    yellow: Entrant | None = None
    warming_up: bool = False

    @property
    def _side(self) -> Side:
        return Side.RED if self.yellow else Side.YELLOW

    def speech(self, world: World) -> str:
        t = world.t
        return (
            t("Who is warming up?")
            if self.warming_up
            else t("Who is {player}?", player=t(SIDES[self._side]))
        )

    @property
    def place(self) -> Place:
        return Place.FIRST if self == ChoosePlayers() else Place.AWAY

    def update(
        self, message: PickAnimal | Guest | Computer | WantWarmUp | Back | Escape, world: World
    ) -> Step:
        match message:
            case PickAnimal(animal):
                return self._seat(
                    seats.child(animal, self._side, world.settings, world.roster), world
                )
            case Guest():
                return self._seat(
                    seats.child(None, self._side, world.settings, world.roster), world
                )
            case Computer():
                return self._seat(seats.computer(world.settings), world)
            case WantWarmUp():
                return _asking(ChoosePlayers(warming_up=True), world)
            case Back() | Escape() if self != ChoosePlayers():
                return _asking(ChoosePlayers(), world)
            case Back() | Escape():
                return (first_screen(world),)
            case _:
                assert_never(message)

    def _seat(self, entrant: Entrant, world: World) -> Step:
        if self.warming_up:
            return self, Send(WarmUp(entrant))
        if self.yellow:
            return (ChooseGame(seats.as_fixed((self.yellow, entrant), world.settings)),)
        if isinstance(world.settings.opponent, Strength):
            return ChoosePlayers(entrant)._seat(seats.computer(world.settings), world)
        return _asking(ChoosePlayers(entrant), world)

    def view(self, world: World) -> Node:
        t, side = world.t, self._side
        taken = self.yellow and self.yellow.animal
        animals = (
            tappable(
                "animal",
                PickAnimal(animal),
                faces.face_of(animal),
                aria_label=animal_name(t, animal),
                disabled=animal is taken,
                data_recent=animal in world.roster.recent[:6],
            )
            for animal in dict.fromkeys((*world.roster.recent, *Animal))
        )
        others = [button(Guest(), t("Guest"), Figure(side).face)]
        if self.yellow and world.settings.opponent is None:
            others.append(button(Computer(), t("The computer"), faces.emblem(faces.ROBOT)))
        at_first = self == ChoosePlayers()
        yellow = (
            piece(Figure(Side.YELLOW, self.yellow.who)) if self.yellow else nobody_yet(Side.YELLOW)
        )
        red = faces.emblem(faces.SHOE) if self.warming_up else nobody_yet(Side.RED)
        return _page(
            self,
            world,
            "who",
            ((not at_first or bool(world.unfinished)) and _back(world), _adults_tools(world)),
            h(
                "div.who",
                h("div.entrant.yellow", yellow, key=bool(self.yellow), data_active=not self.yellow),
                h(f"div.picker.{side}", h("div.animals", animals), h("div.others", others)),
                h(
                    "div.entrant.red",
                    red,
                    data_active=bool(self.yellow),
                ),
                at_first and _warm_up_button(world),
                dir="ltr",
            ),
        )


def _asking(who: ChoosePlayers, world: World) -> Step:
    return who, Say(who.speech(world))


class ChooseGame(Screen):
    lineup: Lineup

    def speech(self, world: World) -> str:
        t = world.t
        return t("Choose a game!") if len(world.settings.rule_sets) > 1 else t("Time to play!")

    def update(self, message: Seated | Back | Escape, world: World) -> Step:
        match message:
            case Seated(side, entrant):
                two = (
                    (entrant, self.lineup[1]) if side is Side.YELLOW else (self.lineup[0], entrant)
                )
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
                rules_name(t, rules, level.target),
                rules_picture(rules, level),
                len(sets) == 1 and icon("play"),
                name=f"play {rules}",
                kind="go" if len(sets) == 1 else f"set-{rules}",
            )
            for rules in sets
        )
        usual = RuleSet.A if RuleSet.A in sets else sets[0]
        book = tool(Show(RulesPage(usual, self.lineup)), t("Rules"), icon("book"), f"rules {usual}")
        two = (
            seat_button(world, side, entrant)
            for side, entrant in zip(Side, self.lineup, strict=True)
        )
        tools = _back(world), book
        return _page(
            self,
            world,
            "which",
            tools,
            h("div.choices.large", games),
            h("div.seats", two, dir="ltr"),
        )

    def _is_new(self, world: World) -> bool:
        """Whether nobody has played here yet, or neither of two animals has."""
        animals = [entrant.animal for entrant in self.lineup if entrant.animal]
        known = any(animal in (*world.roster.recent, *world.roster.answering) for animal in animals)
        return not known and (bool(animals) or world.game is None)


class OfferPractice(Screen):
    """Points newcomers at the practice game."""

    modal = True
    lineup: Lineup
    rules: RuleSet

    def speech(self, world: World) -> str:
        return world.t("Shall I show you how first?")

    def view(self, world: World) -> Node:
        t, begin = world.t, Begin(self.lineup, self.rules)
        practise = Begin(self.lineup, self.rules, practise_first=True)
        cap = faces.emblem(faces.CAP), hand()
        choices = (
            picture_button(
                practise, t("Show me how"), cap, name=f"practise {self.rules}", kind="go"
            ),
            picture_button(begin, t("Just play"), unrolled_die(), icon("play"), name="begin"),
        )
        return dialog(self, world, "offer", self.speech(world), h("div.choices", choices))
