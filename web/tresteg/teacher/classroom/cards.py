"""The cards at the top of the class's page, which say what to do next."""

from collections.abc import Sequence

from tresteg.art import faces
from tresteg.art.icons import icon
from tresteg.learn.path import Level
from tresteg.learn.rounds import PupilId
from tresteg.message import Message
from tresteg.school import advice
from tresteg.school.advice import Concern, Need
from tresteg.school.pupil import Pupil
from tresteg.school.school_class import SchoolClass
from tresteg.teacher.classroom.grid import OpenPupil
from tresteg.teacher.classroom.partners import Partners
from tresteg.teacher.parts import ToProjector
from tresteg.ui.messages import ShowTab, Tab
from tresteg.ui.screen import Show
from tresteg.ui.world import World
from tresteg.views.names import level_about, level_sign, pupil_name
from tresteg.views.nodes import Child, Node, h
from tresteg.views.pupils import face_and_name, written_family
from tresteg.views.widgets import button, tappable
from tresteg.words import N_, Words

IN_A_ROW = 4  # Pupils, until she asks for all.
_REASONS = {
    Concern.MISSES: N_("Misses"),
    Concern.COUNTS: N_("Right, but still counts"),
    Concern.SLIPPED: N_("Has slipped"),
    Concern.STUCK: N_("Eight lessons without a cup"),
}


class ShowAll(Message):
    word = "all"


class MovePupil(Message):
    word = "easier"
    pupil: PupilId
    level: Level


def first_steps(world: World) -> Node:
    t = world.t
    steps = (
        t("Add the names if you like. Then print the bibs, and give each pupil their animal."),
        t("Share the lesson, and let the pupils open the link two and two."),
        t(
            "When time is up, scan the code on each screen. To get it early, tap the house and "
            "then the code button."
        ),
    )
    return h(
        "section.panel.first-steps",
        h("h2", t("The first lesson")),
        h("ol", (h("li", step) for step in steps)),
    )


def advice_cards(world: World, school_class: SchoolClass, shows_all: bool) -> Node:
    t, has_played = world.t, bool(school_class.last_played)
    return h(
        "div.advice",
        _to_sit_with(t, school_class, shows_all) if has_played else first_steps(world),
        _tomorrow(t, school_class),
        has_played and _since_last_time(world, school_class, shows_all),
    )


def _card(name: str, title: str, *content: Child) -> Node:
    return h("section.panel", h("h2", title), content, data_advice=name)


def _opener(t: Words, pupil: Pupil, more: Child = None, with_name: bool = True) -> Node:
    shown = face_and_name(t, pupil) if with_name else faces.face_of(pupil.animal)
    label = None if with_name else pupil_name(t, pupil)
    return tappable(
        "pupil",
        OpenPupil(pupil.id),
        shown,
        more,
        name=f"see {pupil.animal}",
        aria_label=label,
        title=label,
    )


def _row(
    t: Words, title: str, items: Sequence[Child], shows_all: bool, most: int, name: str
) -> Node:
    hidden = 0 if shows_all else max(len(items) - most, 0)
    rest = hidden > 0 and tappable(
        "more-pupils", ShowAll(), h("bdi", f"+{hidden}", dir="ltr"), title=t("Show all")
    )
    listed = (h("li", item) for item in (*items[: len(items) - hidden], rest) if item)
    return h("div.reason", h("h3", title), h("ul.faces", listed), key=name, data_row=name)


def _to_sit_with(t: Words, school_class: SchoolClass, shows_all: bool) -> Node:
    def item(need: Need) -> Child:
        pupil, easier = need.pupil, advice.easier_level(need.pupil)
        if need.concern is Concern.STUCK and easier:
            label, fixed = (
                t("Try {level}", level=level_sign(easier)),
                school_class.is_kept_elsewhere,
            )
            move = MovePupil(pupil.id, easier)
            return _opener(t, pupil), button(
                move, label, name=f"easier {pupil.animal}", disabled=fixed
            )
        is_named = need.families and need.concern is not Concern.COUNTS
        return _opener(t, pupil, h("small", written_family(need.families[0])) if is_named else None)

    needs = advice.to_sit_with(school_class)
    rows = [
        _row(
            t,
            t(title),
            items,
            shows_all,
            IN_A_ROW // (1 + (reason is Concern.STUCK)),
            reason.name.lower(),
        )
        for reason, title in _REASONS.items()
        if (items := [item(need) for need in needs if need.concern is reason])
    ]
    return _card("sit", t("Sit down with"), rows or h("p.aside", t("Nobody just now.")))


def _tomorrow(t: Words, school_class: SchoolClass) -> Node:
    level, family = advice.level_reached(school_class), advice.to_show(school_class)
    what = t("Show {sum}", sum=written_family(family))
    return _card(
        "show",
        t("Tomorrow on the projector"),
        button(ToProjector(level, family), what, icon("screen"), "show"),
        button(
            Show(Partners(school_class.id)), t("Tomorrow's partners"), icon("people"), "partners"
        ),
        button(
            ShowTab(Tab.GUIDE),
            t("Guide: {level}", level=level_about(t, level)),
            icon("book"),
            "guide",
        ),
    )


def _since_last_time(world: World, school_class: SchoolClass, shows_all: bool) -> Node:
    t, news = world.t, advice.news(school_class)
    cups = [_opener(t, pupil, with_name=shows_all or len(news.cups) <= 2) for pupil in news.cups]
    absent = [_opener(t, pupil) for pupil in advice.not_seen(school_class, world.seconds)]
    count = t(
        "{number} of {total} have played.", number=len(news.played), total=len(school_class.pupils)
    )
    rows = (
        bool(cups) and _row(t, t("Won a cup"), cups, shows_all, IN_A_ROW, "cups"),
        bool(absent) and _row(t, t("Not seen lately"), absent, shows_all, IN_A_ROW // 2, "absent"),
    )
    return _card("news", t("Since last time"), h("p", count), rows)
