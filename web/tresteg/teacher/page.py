"""The teacher's page, with her class first and all else a tab away."""

from typing import Any

from tresteg.art.icons import icon
from tresteg.message import Broadcast, Message
from tresteg.teacher.parts import ToProjector, class_level, current_class
from tresteg.ui.frames import own_tab_link, unsaved_notice
from tresteg.ui.messages import ShowTab, Tab
from tresteg.ui.screen import Close, Delay, Screen, Send, Show, Step
from tresteg.ui.world import World
from tresteg.views.nodes import Node, h
from tresteg.views.widgets import button, flag, notice
from tresteg.words import N_

_TABS = {
    Tab.LINK: (N_("Share the lesson"), "link"),
    Tab.CLASS: (N_("The class"), "people"),
    Tab.PRINT: (N_("Print"), "print"),
    Tab.BOARDS: (N_("Boards"), "grid"),
    Tab.GAMES: (N_("Games"), "eye"),
    Tab.GUIDE: (N_("Guide"), "book"),
}
_JOBS = Tab.CLASS, Tab.PRINT
_FURTHER_IN = Tab.GUIDE, Tab.BOARDS, Tab.GAMES


def _opened(tab: Tab, world: World) -> Screen[Any]:
    """Each is imported when it is first shown."""
    match tab:
        case Tab.LINK:
            from tresteg.teacher.classroom.class_link import ClassLink

            return ClassLink()
        case Tab.CLASS if current_class(world):
            from tresteg.teacher.classroom.overview import Overview

            return Overview()
        case Tab.CLASS | Tab.NEW_CLASS:
            from tresteg.teacher.classroom.new_class import NewClass

            return NewClass()
        case Tab.PRINT:
            from tresteg.teacher.paper.printing import Printing

            return Printing()
        case Tab.GUIDE:
            from tresteg.teacher.paper.guide import Guide

            return Guide()
        case Tab.BOARDS:
            from tresteg.teacher.boards.editor import Editor

            return Editor()
        case Tab.GAMES:
            from tresteg.teacher.games.history import Games

            return Games()


class TeacherPage(Screen[Message]):
    """It passes each message on to the tab that is shown."""

    tab: Tab
    shown: Screen[Any]

    @classmethod
    def of(cls, tab: Tab, world: World) -> "TeacherPage":
        return cls(Tab.CLASS if tab is Tab.NEW_CLASS else tab, _opened(tab, world))

    def listens_to(self, message: Broadcast) -> bool:
        return self.shown.listens_to(message)

    def update(self, message: Message, world: World) -> Step:
        if isinstance(message, ToProjector):
            from tresteg.teacher.projector import Projector

            return self, Send(
                Show(Projector.of(message.level or class_level(world), message.family))
            )
        shown, *effects = self.shown.update(message, world)
        return TeacherPage(self.tab, shown), *effects

    def delay(self, world: World) -> Delay | None:
        return self.shown.delay(world)

    def view(self, world: World) -> Node:
        t, further_in = world.t, self.tab in _FURTHER_IN

        def tab(which: Tab) -> Node:
            name, picture = _TABS[which]
            return button(
                ShowTab(which), t(name), icon(picture), aria_pressed=flag(which is self.tab)
            )

        more = button(
            ShowTab(_FURTHER_IN[0]),
            t("More"),
            icon("sliders"),
            "more",
            aria_pressed=flag(further_in),
        )
        return h(
            "div.teacher",
            h(
                "header",
                h("h1", t("For adults"), tabindex=-1, data_title=True),
                h(
                    "nav",
                    map(tab, _JOBS),
                    button(ToProjector(), t("Projector"), icon("screen")),
                    more,
                ),
                button(Close(), t("To the game"), icon("home"), "leave"),
            ),
            h(
                "main",
                further_in and h("div.further", map(tab, _FURTHER_IN)),
                world.host.framed
                and notice(
                    t("Inside another page, printing and downloads may be blocked."),
                    own_tab_link(world),
                ),
                unsaved_notice(world),
                self.shown.view(world),
            ),
            data_screen=f"teacher-{self.tab}",
        )
