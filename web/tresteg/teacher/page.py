"""The teacher's page, with her class first and all else a tab away."""

from tresteg.art.icons import icon
from tresteg.message import Message
from tresteg.teacher.parts import ShowTab, Tab
from tresteg.ui.effects import Send
from tresteg.ui.frames import own_tab_link, unsaved_notice
from tresteg.ui.messages import Close, Show
from tresteg.ui.screen import Delay, Screen, Step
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


def _opened(tab: Tab, world: World) -> Screen:
    """Each is imported when it is first shown."""
    match tab:
        case Tab.LINK:
            from tresteg.teacher.classroom.class_link import ClassLink

            return ClassLink()
        case Tab.CLASS:
            from tresteg.teacher.classroom.overview import class_tab

            return class_tab(world)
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


class ToProjector(Message):
    word = "projector"


class TeacherPage(Screen):
    tab: Tab
    shown: Screen

    @classmethod
    def of(cls, world: World) -> "TeacherPage":
        return cls(Tab.CLASS, _opened(Tab.CLASS, world))

    def takes(self, message: Message) -> bool:
        return isinstance(message, ShowTab | ToProjector) or self.shown.takes(message)

    def update(self, message: Message, world: World) -> Step:
        if isinstance(message, ShowTab):
            return (TeacherPage(message.tab, _opened(message.tab, world)),)
        if isinstance(message, ToProjector):
            from tresteg.teacher.projector import Projector

            return self, Send(Show(Projector()))
        shown, *effects = self.shown.receive(message, world)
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
                h("h1", t("For the teacher"), tabindex=-1, data_title=True),
                h(
                    "nav",
                    map(tab, _JOBS),
                    button(ToProjector(), t("On the projector"), icon("screen")),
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
