"""Opening a locker with the two pictures on the back of the bib."""

from tresteg.art import faces
from tresteg.art.icons import hand, icon
from tresteg.art.medals import cup
from tresteg.art.pieces import Figure
from tresteg.learn.cups import Cup
from tresteg.message import Message, Tick
from tresteg.play.seats import Entrant
from tresteg.rules.position import Side
from tresteg.school import fields
from tresteg.school.locker import Picture
from tresteg.ui.effects import Say, Sound, Tune, deciding
from tresteg.ui.frames import dialog
from tresteg.ui.messages import ShowMap
from tresteg.ui.screen import Close, Delay, Screen, Send, Show, Step
from tresteg.ui.world import World
from tresteg.value import replace
from tresteg.views.locker import picture_name, secret_picture
from tresteg.views.names import entrant_name
from tresteg.views.nodes import Node, h
from tresteg.views.widgets import flag, tappable

MOST_GUESSES = 3
AFTER_A_GUESS = 1400  # Milliseconds.


class TapSecret(Message):
    word = "picture"
    picture: Picture

    @property
    def spelled(self) -> str:
        return f"picture {self.picture.name.lower()}"


def locker_button(world: World, side: Side, entrant: Entrant) -> Node:
    """It stands where the medals would."""
    label = world.t("Open the locker")
    content = faces.emblem(faces.LOCK), cup(Cup.WON), hand(), h("span", label)
    opening = Show(Locker(side, entrant))
    return tappable("locker", opening, content, name=f"locker {side}")


class Locker(Screen[TapSecret | Tick]):
    """A child who has not got the pictures closes it, and plays on."""

    hears = (Tick,)
    modal = True
    side: Side
    entrant: Entrant
    then: ShowMap | None = None
    chosen: tuple[Picture, ...] = ()
    guesses: int = 0

    @property
    def _is_wrong(self) -> bool:
        return len(self.chosen) == 2

    def speech(self, world: World) -> str:
        t = world.t
        if self._is_wrong:
            return t("Not those. Look on the back of your bib.")
        return t("{player}, tap your two secret pictures.", player=entrant_name(t, self.entrant))

    def delay(self, world: World) -> Delay | None:
        return Delay(AFTER_A_GUESS, self.guesses) if self._is_wrong else None

    def update(self, message: TapSecret | Tick, world: World) -> Step:
        pupil = world.playing.pupil(self.entrant.pupil)
        if not pupil or self.guesses == MOST_GUESSES:
            return self, Send(Close())
        chosen = () if self._is_wrong else self.chosen
        if isinstance(message, Tick):
            return (replace(self, chosen=chosen),)
        chosen = tuple(sorted({*chosen} ^ {message.picture}))
        if chosen == pupil.locker:
            opened = deciding(world.playing, fields.OPENED, chosen, pupil.id)
            return self, opened, Sound(Tune.EARNED), Send(Close(self.then))
        later = replace(self, chosen=chosen)
        if not later._is_wrong:  # Saying its name would tell the neighbour.
            return later, Sound(Tune.CARD)
        wrong = replace(later, guesses=self.guesses + 1)
        return wrong, Sound(Tune.NOT_YET), Say(wrong.speech(world))

    def view(self, world: World) -> Node:
        t, figure = world.t, Figure(self.side, self.entrant.who)
        slots = (
            h("span.slot", secret_picture(picture) if picture is not None else "?")
            for picture in (*self.chosen, None, None)[:2]
        )
        bib = h(
            "div.bib-turned",
            h("span.bib", figure.face),
            icon("turn"),
            h(
                "span.bib",
                slots,
                icon("cross") if self._is_wrong else None,
                data_wrong=self._is_wrong,
            ),
            aria_hidden="true",
            dir="ltr",
        )
        keys = (
            tappable(
                "secret-key",
                TapSecret(picture),
                secret_picture(picture),
                aria_label=picture_name(t, picture),
                aria_pressed=flag(picture in self.chosen),
            )
            for picture in Picture
        )
        pad = h(f"div.locker-pad.{self.side}", bib, h("div.secret-keys", keys, dir="ltr"))
        return dialog(self, world, "locker", self.speech(world), pad)
