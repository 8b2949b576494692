"""Seeing the class: a grid for each level in use, with animals down and pairs across."""

from collections.abc import Iterator
from functools import lru_cache
from typing import assert_never

from tresteg.art import faces
from tresteg.art.icons import icon
from tresteg.art.medals import half_medal, medal, missed, never_asked
from tresteg.art.svg import Markup
from tresteg.learn.animals import Animal
from tresteg.learn.help import Shown
from tresteg.learn.medals import Medal, Standing, groups
from tresteg.learn.pupils import Pupil
from tresteg.message import Entered, Message
from tresteg.rules.levels import Level
from tresteg.saves.fragment import LinkError
from tresteg.saves.results import pasted_fragments, read_results
from tresteg.screens.dialogs import Confirm
from tresteg.screens.effects import Download, ForgetPupil, Send
from tresteg.screens.frames import dialog
from tresteg.screens.messages import Close, PrintPage, ResultsCame, Show
from tresteg.screens.refusals import link_refusal
from tresteg.screens.results import code_button
from tresteg.screens.screen import Screen, Step
from tresteg.screens.world import World
from tresteg.teacher import report
from tresteg.teacher.parts import equation, written
from tresteg.views.medals import medal_name, medal_picture, medal_row, pair_name
from tresteg.views.names import animal_name, level_name
from tresteg.views.nodes import Child, Node, h
from tresteg.views.widgets import button, notice, tappable
from tresteg.words import N_, Words

REFUSALS_SHOWN = len(Animal)
_MEANINGS = {
    Medal.BRONZE: N_("two right in a row"),
    Medal.SILVER: N_("two right in a row with no picture"),
    Medal.GOLD: N_("right with no picture on a later day too, from both cards"),
}
_SHOWN = {
    Shown.NUMERALS: N_("Numerals alone"),
    Shown.PICTURE: N_("The picture"),
    Shown.ANSWER: N_("The answer"),
}


class Add(Message): ...


class Export(Message):
    word = "csv"


def _picture(standing: Standing) -> Markup:
    if standing.medal:
        return medal(standing.medal, standing.slipping)
    if standing.just_missed:
        return missed()
    return medal_picture(standing) if report.was_asked(standing) else never_asked()


class ClassGrid(Screen):
    pasted: str = ""
    added: tuple[Animal, ...] = ()
    refusals: tuple[str, ...] = ()

    def update(self, message: Entered | Export | Add, world: World) -> Step:
        match message:
            case Entered(text):
                return (ClassGrid(text),)
            case Export():
                return self, Download("tresteg.csv", report.as_csv(world.t, world.roster))
            case Add():
                return self._add(world)
            case _:
                assert_never(message)

    def _add(self, world: World) -> Step:
        """A broken link is named by its place, and does not hold up the others."""
        t, results, refusals = world.t, [], []
        try:
            fragments = pasted_fragments(self.pasted)
        except LinkError as error:
            fragments, refusals = (
                [],
                [t("The results were not added") + ": " + link_refusal(t, error)],
            )
        for number, text in enumerate(fragments, 1):
            try:
                results.append(read_results(text))
            except LinkError as error:
                which = (
                    N_("Link {number} was not added")
                    if len(fragments) > 1
                    else N_("The results were not added")
                )
                refusals.append(f"{t(which, number=number)}: {link_refusal(t, error)}")
        unasked = (result for result in results if not world.roster.was_forgotten(*result))
        added = tuple(dict.fromkeys(animal for animal, _ in unasked))
        later = ClassGrid("" if results else self.pasted, added, tuple(refusals[:REFUSALS_SHOWN]))
        return later, *(Send(ResultsCame(*result)) for result in results)

    def view(self, world: World) -> Node:
        t, levels = world.t, report.by_level(world.t, world.roster)
        names = tuple(
            animal_name(t, animal) for animal in self.added if animal in world.roster.pupils
        )
        field = h(
            "input",
            tap=Entered(),
            data_field="results",
            value=self.pasted,
            dir="ltr",
            autocomplete="off",
        )
        tools = (
            h("label.field-label", t("Paste the pupils' links"), field),
            button(Add(), t("Add"), icon("plus"), disabled=not self.pasted.strip()),
            bool(levels) and button(PrintPage(), t("Print"), icon("print")),
            bool(levels) and button(Export(), t("Save as CSV"), icon("download")),
        )
        return h(
            "div.class",
            h("div.actions.paper-tools", tools),
            map(notice, self.refusals),
            h("p.outcome", t("Added: {name}", name=names) if names else "", role="status"),
            bool(levels) and _legend(t),
            [_level(t, level, pupils) for level, pupils in levels.items()]
            or h(
                "p.panel",
                t(
                    "No results yet. Give each pupil an animal of their own, and let them play or "
                    "warm up. On the medal screen the pupil taps Show the teacher. Scan the code "
                    "with your phone's camera app, and the class gathers there, or paste the links "
                    "here."
                ),
            ),
        )


def _level(t: Words, level: Level, pupils: report.Pupils) -> Node:
    lacking = [
        h("span.chip", pair_name(level, g), dir="ltr") for g in report.lacking(level, pupils)
    ]
    ready = [
        h("span.chip", faces.face_of(a), animal_name(t, a)) for a in report.ready(level, pupils)
    ]
    hardest = [
        h("span.chip", f"{pair_name(level, g)} ({count}/{len(pupils)})", dir="ltr")
        for g, count in report.hardest(level, pupils)
    ]
    heads = (h("th", pair_name(level, group), scope="col", dir="ltr") for group in groups(level))
    table = h(
        "table",
        h(
            "thead",
            h(
                "tr",
                h("th", t("Animal"), scope="col"),
                h("th.for-name", t("Name"), scope="col"),
                heads,
            ),
        ),
        h("tbody", (_row(t, level, animal, pupil) for animal, pupil in pupils.items())),
    )
    return h(
        "section.panel.grid",
        h("h2", t("Level {level}", level=level_name(t, level))),
        bool(lacking)
        and h(
            "p.summary",
            t("Pairs that most have yet to get with no picture:"),
            lacking,
            data_summary="lacking",
        ),
        bool(ready) and h("p.summary", t("Ready for the next level:"), ready, data_summary="ready"),
        bool(hardest)
        and h("p.summary", t("Missed most when last asked:"), hardest, data_summary="hardest"),
        h("div.scrolls", table),
        key=level,
        data_level=level,
    )


@lru_cache(4 * len(Animal))
def _row(t: Words, level: Level, animal: Animal, pupil: Pupil) -> Node:
    name = animal_name(t, animal)
    cells = (
        h(
            "td",
            tappable(
                "cell",
                Show(Answers(animal, one)),
                _picture(one),
                name=f"cell {animal} {level} {one.group}",
                aria_label=f"{name}, {pair_name(level, one.group)}: {report.state_of(t, one)}",
                data_medal=one.medal.name.lower() if report.was_asked(one) else "never",
                data_slipping=one.slipping,
            ),
        )
        for one in pupil.at(level)
    )
    who = tappable(
        "pupil",
        Show(PupilDialog(animal, level)),
        faces.face_of(animal),
        name,
        name=f"pupil {animal} {level}",
    )
    return h("tr", h("th", who, scope="row"), h("td.for-name"), cells, key=animal)


def _legend(t: Words) -> Node:
    def entries() -> Iterator[Child]:
        yield h("li", never_asked(), t("Never asked"))
        yield h("li", missed(), t("Missed last time"))
        yield h("li", half_medal(), t("Right last time"))
        for kind in filter(None, Medal):
            yield h("li", medal(kind), f"{medal_name(t, kind)}: {t(_MEANINGS[kind])}")
        yield h(
            "li",
            medal(Medal.SILVER, slipping=True),
            t("Slipping") + ": " + t("two misses in a row after the medal"),
        )

    return h("ul.legend", entries())


class Answers(Screen):
    """The answers behind one cell."""

    modal = True
    animal: Animal
    standing: Standing

    def view(self, world: World) -> Node:
        t, one = world.t, self.standing
        rows = [
            h(
                "tr",
                h("td", written(tried.time), dir="ltr"),
                h("td", equation((tried.card, tried.answer, one.level.target)), dir="ltr"),
                h("td", t(_SHOWN[tried.shown])),
            )
            for tried in reversed(one.recent)
        ]
        heads = (
            h("th", name, scope="col")
            for name in (t("When"), t("First answer"), t("On the screen"))
        )
        table = bool(rows) and h(
            "table.answers-given", h("thead", h("tr", heads)), h("tbody", rows)
        )
        title = f"{animal_name(t, self.animal)}: \u2066{pair_name(one.level, one.group)}\u2069"
        return dialog(
            self,
            world,
            "answers",
            title,
            h("p.state", _picture(one), report.state_of(t, one)),
            table,
        )


class Forget(Message):
    agreed: bool = False


class PupilDialog(Screen):
    modal = True
    animal: Animal
    level: Level

    def update(self, message: Forget, world: World) -> Step:
        if message.agreed:
            return self, ForgetPupil(self.animal), Send(Close())
        t, face = world.t, faces.face_of(self.animal)
        question = t(
            "Forget {name}? The medals and answers are removed from this device.",
            name=animal_name(t, self.animal),
        )
        return self, Send(
            Show(Confirm(question, t("Keep"), t("Forget the animal"), Forget(True), face))
        )

    def view(self, world: World) -> Node:
        t, animal, name = world.t, self.animal, animal_name(world.t, self.animal)
        medals = h(
            "div.received",
            faces.face_of(animal),
            medal_row(t, world.roster.of(animal).at(self.level)),
        )
        choices = (
            code_button(world, animal, self.level),
            button(Forget(), t("Forget the animal"), icon("cross"), "forget"),
        )
        return dialog(self, world, "pupil", name, medals, h("div.choices", choices))
