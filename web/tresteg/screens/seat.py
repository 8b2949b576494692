"""One player's choices, a step away from the first screen: level and help, or strength."""

from collections.abc import Callable, Iterator
from typing import assert_never

from tresteg.art.icons import icon
from tresteg.art.pieces import Figure, piece, robot
from tresteg.learn.help import Help
from tresteg.learn.path import Level
from tresteg.message import Back, Escape, Message
from tresteg.play.seats import Entrant
from tresteg.rules import Side
from tresteg.school import fields
from tresteg.school.membership import placing
from tresteg.strategy.strength import Strength
from tresteg.ui.effects import Effect, SaveFacts, SaveSettings, Say, deciding
from tresteg.ui.frames import dialog
from tresteg.ui.screen import Addressed, Close, Screen, Send, Show, Step
from tresteg.ui.world import World
from tresteg.value import replace
from tresteg.views.choices import HELP_PICTURES, level_picture
from tresteg.views.names import HELP, OPPONENTS, entrant_name, level_name, level_sign, with_sign
from tresteg.views.nodes import Child, Node, h
from tresteg.views.widgets import button, option, options, tappable


class Seated(Message):
    """For the screen below, when the dialog closes."""

    side: Side
    entrant: Entrant


class ChooseLevel(Message):
    word = "level"
    level: Level


class ChooseSeat(Message):
    word = "seat"
    seat: Help | Strength


def may_choose_help(world: World) -> bool:
    return world.settings.help is None and not world.playing.is_listed


def may_choose_level(world: World) -> bool:
    return world.settings.level is None and not world.playing.is_listed


def has_choices(entrant: Entrant, world: World) -> bool:
    if isinstance(entrant.seat, Strength):
        return world.settings.opponent is None
    return may_choose_level(world) or may_choose_help(world)


def seat_button(
    world: World, side: Side, entrant: Entrant, seated: Callable[[Seated], Addressed]
) -> Node:
    """The player, with what is chosen for them."""
    t, seat = world.t, entrant.seat
    chosen: Child
    if isinstance(seat, Strength):
        chosen, label = robot(seat), t(OPPONENTS[seat])
    else:
        level = h("span.level", level_picture(entrant.level), h("b", level_sign(entrant.level)))
        chosen, label = (level, HELP_PICTURES[seat]()), t(HELP[seat])
    open_ = has_choices(entrant, world)
    return tappable(
        f"seat.{side}",
        Show(SeatDialog(side, entrant, seated)),
        piece(Figure(side, entrant.who, entrant.lessons)),
        chosen,
        open_ and icon("sliders"),
        h("span.unseen", f"{entrant_name(t, entrant)}: {label}"),
        name=f"seat {side}",
        disabled=not open_,
    )


def saved_help(world: World, side: Side, entrant: Entrant, help_: Help) -> Effect:
    """An animal keeps its own. A guest's is kept for the side."""
    if entrant.pupil is not None:
        return deciding(world.playing, fields.HELP, help_, entrant.pupil)
    return SaveSettings(world.settings.with_guests_help(side, help_))


SeatDialogMessage = ChooseLevel | ChooseSeat | Back | Escape


class SeatDialog(Screen[SeatDialogMessage]):
    hears = (Back, Escape)
    modal = True
    side: Side
    entrant: Entrant
    seated: Callable[[Seated], Addressed]

    def speech(self, world: World) -> str:
        t = world.t
        if isinstance(self.entrant.seat, Strength):
            return t("How good should the computer be?")
        return (
            t("Choose your help") if world.settings.level else t("Choose your number and your help")
        )

    def update(self, message: SeatDialogMessage, world: World) -> Step:
        t, entrant = world.t, self.entrant
        match message:
            case ChooseLevel(level):
                chosen = replace(self, entrant=replace(entrant, level=level))
                said = Say(level_name(t, level))
                if not (pupil := world.playing.pupil(entrant.pupil)):
                    return chosen, said
                return (
                    chosen,
                    said,
                    SaveFacts(world.playing.id, tuple(placing(world.playing, pupil, level))),
                )
            case ChooseSeat(seat):
                chosen = replace(self, entrant=replace(entrant, seat=seat))
                if isinstance(seat, Help):
                    return chosen, saved_help(world, self.side, entrant, seat), Say(t(HELP[seat]))
                settings = replace(world.settings, red_player=seat)
                return chosen, SaveSettings(settings), Say(t(OPPONENTS[seat]))
            case Back() | Escape():
                return self, Send(Close(self.seated(Seated(self.side, entrant))))
            case _:
                assert_never(message)

    def view(self, world: World) -> Node:
        done = button(Back(), world.t("Done"), icon("check"), "close", go=True)
        who = piece(Figure(self.side, self.entrant.who))
        choices = h(f"div.seat-choices.{self.side}", who, h("div", self._choices(world)))
        title = self.speech(world)
        return dialog(self, world, "seat", title, choices, h("div.choices", done), close=None)

    def _choices(self, world: World) -> Iterator[Child]:
        t, seat, level = world.t, self.entrant.seat, self.entrant.level
        if isinstance(seat, Strength):
            strengths = (
                option(ChooseSeat(s), "", t(OPPONENTS[s]), robot(s), s is seat) for s in Strength
            )
            yield options(t("How good should the computer be?"), strengths)
            return
        if may_choose_level(world):
            levels = (
                option(
                    ChooseLevel(n),
                    "",
                    level_sign(n),
                    level_picture(n),
                    n is level,
                    aria_label=with_sign(n, level_name(t, n)),
                )
                for n in Level
            )
            yield h("div.levels", options(t("Level"), levels), dir="ltr")
        if may_choose_help(world):
            kinds = (
                option(ChooseSeat(k), "", t(HELP[k]), art(), k is seat)
                for k, art in HELP_PICTURES.items()
            )
            yield options(t("Help"), kinds)
