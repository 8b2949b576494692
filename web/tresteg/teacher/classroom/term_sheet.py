"""A pupil's term on one sheet: the whole path, the table of sums, and the level at hand."""

from tresteg.art import faces
from tresteg.art.medals import cup, sign_of
from tresteg.learn.family import Family, Form
from tresteg.learn.path import PATH, Level
from tresteg.learn.progress import Progress
from tresteg.learn.standing import Standing, standing_of
from tresteg.school.pupil import Pupil
from tresteg.school.school_class import SchoolClass
from tresteg.teacher.classroom import term
from tresteg.teacher.classroom.grid import STANDINGS, legend
from tresteg.ui.world import World
from tresteg.views.medals import CUPS, group_name, medal_row
from tresteg.views.names import animal_name, level_about, level_sign, pupil_name, written_date
from tresteg.views.nodes import Node, h
from tresteg.views.pupils import written_try
from tresteg.words import Words

_DIGITS = range(1, 10)


def term_sheet(world: World, school_class: SchoolClass, pupil: Pupil) -> Node:
    t, level, progress = world.t, pupil.level, pupil.progress
    now = (
        h("li", _sign(t, standing), h("b", group_name(t, group)))
        for group, standing in progress.standings(level).items()
    )
    mistakes = [
        h(
            "span.chip",
            written_try(t, tried),
            t.plural("({number} time)", "({number} times)", times),
        )
        for tried, times in term.commonest_mistakes(pupil)
    ]
    lessons = t.plural("{number} lesson", "{number} lessons", progress.lessons)
    about = " · ".join(filter(None, [animal_name(t, pupil.animal), school_class.label, lessons]))
    at_hand = (
        h("h3", t("Now: {level}", level=level_about(t, level))),
        h("ul.now", now, dir="ltr"),
        medal_row(t, progress.medals(level)),
        bool(mistakes) and (h("h3", t("Commonest wrong answers")), h("p.pairs", mistakes)),
    )
    caution = t(
        "Knows means right within a few seconds, with no picture. A child who counts "
        "quickly can pass for knowing. This is no grade."
    )
    return h(
        "article.panel.term",
        h(
            "header",
            faces.face_of(pupil.animal),
            h(
                "div",
                h("h2", pupil_name(t, pupil), dir="auto"),
                h("p", f"{about} · ", h("time", written_date(world.seconds))),
            ),
        ),
        h("ol.own-path", (_stop(t, pupil, stop) for stop in PATH), aria_label=t("Cups")),
        h(
            "div.term-columns",
            h(
                "section",
                h("h3", t("The sums to [9 + 9], and their differences")),
                _sums(t, progress),
                legend(t),
            ),
            h("section", at_hand),
        ),
        h("h3", t("Pairs, week by week")),
        term.chart(t, pupil),
        h("p.aside", caution),
    )


def _sign(t: Words, standing: Standing) -> Node:
    return h("span", sign_of(standing), role="img", aria_label=t(STANDINGS[standing]))


def _stop(t: Words, pupil: Pupil, level: Level) -> Node:
    won, is_here = pupil.progress.cup(level), level is pupil.level
    shown = cup(won) if won else faces.face_of(pupil.animal) if is_here else None
    return h(
        "li",
        h("span", shown, role="img", aria_label=t(CUPS[won])),
        h("bdi", level_sign(level), dir="ltr"),
        key=level,
        data_level=level,
        data_cup=won.name.lower(),
        aria_current=is_here and "step",
    )


def _sums(t: Words, progress: Progress) -> Node:
    """A family stands on both sides of the diagonal."""

    def cell(family: Family) -> Node:
        tried = progress.latest.get(family.parts)
        standing = standing_of(tried) if tried else Standing.NOT_ASKED
        sign = tried is not None and _sign(t, standing)
        name = family.written(Form.SUM)
        return h(
            "td",
            h("span", str(family.whole)),
            sign,
            data_sum=name,
            data_standing=standing.name.lower(),
        )

    head = h(
        "tr", h("th", "+", scope="col"), (h("th", str(other), scope="col") for other in _DIGITS)
    )
    rows = (
        h("tr", h("th", str(part), scope="row"), (cell(Family(part, other)) for other in _DIGITS))
        for part in _DIGITS
    )
    return h("table.sums", h("thead", head), h("tbody", rows), dir="ltr")
