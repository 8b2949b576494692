"""The parts that many screens have: a dialog's frame, the tools for sound, and warnings."""

from collections.abc import Iterable
from typing import Any

from tresteg.art import faces
from tresteg.art.icons import icon
from tresteg.message import Message
from tresteg.play.seats import Entrant
from tresteg.rules import Side
from tresteg.school.home import is_home
from tresteg.ui.messages import Mute, Repeat, ShowMap, ShowResults
from tresteg.ui.screen import Close, Screen
from tresteg.ui.world import World
from tresteg.views.nodes import Child, Node, h
from tresteg.views.widgets import button, flag, link, notice, tool
from tresteg.words import Words

_CLOSE = Close()


def mute_tool(world: World) -> Node:
    silent = not (world.settings.speaks or world.settings.sounds)
    picture = icon("muted" if silent else "sound")
    return tool(Mute(), world.t("Sound off"), picture, aria_pressed=flag(silent))


def repeat_tool(world: World) -> Node | None:
    return tool(Repeat(), world.t("Hear it again"), icon("speech")) if world.can_speak else None


def _has_results(world: World) -> bool:
    return world.playing.has_answers and not is_home(world.settings.class_id)


def results_tool(world: World) -> Node | None:
    """Once there is anything to show the teacher."""
    has_any = _has_results(world)
    return tool(ShowResults(), world.t("Show the teacher"), icon("code")) if has_any else None


def results_button(world: World) -> Node | None:
    """Large, since the teacher is going to come round for the code."""
    has_any = _has_results(world)
    return button(ShowResults(), world.t("Show the teacher"), icon("code")) if has_any else None


def map_tool(world: World, entrants: Iterable[Entrant], first: Side = Side.YELLOW) -> Node | None:
    """A guest keeps nothing, and so has no map."""
    seated = ((s, e) for s, e in zip(Side, entrants, strict=False) if e.pupil is not None)
    children = tuple(sorted(seated, key=lambda child: child[0] is not first))
    return (
        tool(ShowMap(children), world.t("The map"), faces.emblem(faces.MAP)) if children else None
    )


def unsaved_notice(world: World) -> Node | None:
    t = world.t
    if world.room <= 0:
        return notice(t("This device is full of answers. A teacher must erase an old class."))
    if world.saving_fails:
        return notice(t("The game cannot be saved here. You can play, but keep the page open."))
    if world.host.copy_fails:
        return notice(t("Saving is slow here. Wait a minute before the device is turned off."))
    return None


def menu_speech(t: Words, title: str, *choices: str) -> str:
    """For a child who cannot read the buttons. They are named in their order."""
    return t("{title} You can tap: {choices}.", title=title, choices=choices)


def own_tab_link(world: World) -> Node:
    address = f"{world.host.address}#{world.host.fragment}".removesuffix("#")
    return link("own-tab", world.t("Open in a tab of its own"), address)


def dialog(
    screen: Screen[Any],
    world: World,
    name: str,
    title: str,
    *content: Child,
    close: Message | None = _CLOSE,
) -> Node:
    """`close` is what its cross means, if it has one."""
    header = h(
        "div.dialog-head",
        h("h2", title, id="dialog-title", tabindex=-1, data_title=True),
        bool(screen.speech(world)) and repeat_tool(world),
        close is not None and tool(close, world.t("Close"), icon("cross"), "close"),
    )
    box = h(
        "div.dialog",
        header,
        content,
        role="dialog",
        aria_modal="true",
        aria_labelledby="dialog-title",
    )
    return h("div.backdrop", box, key=name, data_screen=name)
