"""What a pasted list would do to the class, for her to correct and confirm."""

from collections.abc import Callable
from random import Random
from typing import Never, assert_never

from tresteg.art import faces
from tresteg.art.icons import icon
from tresteg.learn.rounds import PupilId
from tresteg.message import Message
from tresteg.school import matching
from tresteg.school.facts import ClassId
from tresteg.school.matching import Fate, Match, Plan
from tresteg.school.name_list import may_be_one_name, read_list
from tresteg.school.pupil import Pupil
from tresteg.school.school_class import SchoolClass
from tresteg.teacher.classroom.rounds import pupil_buttons
from tresteg.teacher.parts import kept_elsewhere
from tresteg.ui.effects import SaveFacts
from tresteg.ui.frames import dialog
from tresteg.ui.screen import Addressed, Close, Screen, Send, Show, Step
from tresteg.ui.world import World
from tresteg.value import replace
from tresteg.views.names import pupil_name
from tresteg.views.nodes import Child, Node, h
from tresteg.views.pupils import face_and_name
from tresteg.views.widgets import button, flag, notice, tappable
from tresteg.words import Words


class ListDone(Message):
    """The list has been used or thrown away."""

    outcome: str


class PickLine(Message):
    place: int
    who: PupilId | Fate


class TickLeaver(Message):
    pupils: frozenset[PupilId]


class SwitchComma(Message):
    word = "one-name"


class UseList(Message):
    word = "confirm"


ListPreviewMessage = PickLine | TickLeaver | SwitchComma | UseList


class ListPreview(Screen[ListPreviewMessage]):
    modal = True
    class_id: ClassId
    text: str
    seed: int  # For the newcomers' ids.
    reply: Callable[[ListDone], Addressed]
    as_one_name: bool = False
    picks: tuple[tuple[int, PupilId | Fate], ...] = ()
    leaving: frozenset[PupilId] = frozenset()

    @classmethod
    def of(
        cls,
        school_class: SchoolClass,
        text: str,
        world: World,
        reply: Callable[[ListDone], Addressed],
    ) -> "ListPreview":
        """A line that can be read in two ways is read in the way that the class knows."""
        preview = cls(school_class.id, text, world.rng.getrandbits(64), reply)
        as_one = replace(preview, as_one_name=True)
        return as_one if may_be_one_name(text) and as_one._names_a_pupil(world) else preview

    def _names_a_pupil(self, world: World) -> bool:
        return any(
            match.pupil and match.pupil.name == match.line.name
            for match in self._plan(world).staying
        )

    def _plan(self, world: World) -> Plan:
        school_class, lines = (
            world.school_class(self.class_id),
            read_list(self.text, self.as_one_name),
        )
        return matching.plan(school_class, lines, dict(self.picks), self.leaving, Random(self.seed))

    def update(self, message: ListPreviewMessage, world: World) -> Step:
        match message:
            case PickLine(place, who):
                # Only one line can be a given pupil.
                others = (pick for pick in self.picks if isinstance(who, Fate) or pick[1] != who)
                return (replace(self, picks=(*others, (place, who))),)
            case TickLeaver(some):
                leaving = self.leaving - some if self.leaving >= some else self.leaving | some
                return (replace(self, leaving=leaving),)
            case SwitchComma():
                return (replace(self, as_one_name=not self.as_one_name, picks=()),)
            case UseList():
                plan, t = self._plan(world), world.t
                told = t.plural(
                    "{number} name was added.", "{number} names were added.", len(plan.new)
                )
                if gone := sum(pupil.id in self.leaving for pupil in plan.unlisted):
                    told += " " + t("Removed: {number}.", number=gone)
                done = Close(self.reply(ListDone(told)))
                return self, SaveFacts(self.class_id, plan.facts), Send(done)
            case _:
                assert_never(message)

    def view(self, world: World) -> Node:
        t, plan, school_class = world.t, self._plan(world), world.school_class(self.class_id)

        def part(name: str, title: str, rows: list[Node], hint: str = "") -> Child:
            heading = h("h3", title, h("small", str(len(rows))))
            content = heading, bool(hint) and h("p.aside", hint), h("ul.members", rows)
            return bool(rows) and h("section", content, key=name, data_list=name)

        lines = [
            [self._line(t, m) for m in some] for some in (plan.new, plan.staying, plan.left_out)
        ]
        may_remove = not school_class.is_kept_elsewhere
        named_first = sorted(plan.unlisted, key=lambda pupil: not pupil.name)
        leavers = [self._leaver(t, pupil) for pupil in named_first if may_remove]
        spare = frozenset(p.id for p in plan.unlisted if p.is_unused)
        tick_spare = button(
            TickLeaver(spare), t("Tick the unused animals"), icon("check"), "leave unused"
        )
        other_way = t("Read it as two names") if self.as_one_name else t("Read it as one name")
        content = (
            h("p", t("Nothing changes until you confirm. Tap a name that is in the wrong place.")),
            may_be_one_name(self.text)
            and notice(
                t(
                    "“{text}” may be two pupils, or a surname and a first name.",
                    text=self.text.strip(),
                ),
                button(SwitchComma(), other_way),
            ),
            [self._doubt(t, match) for match in plan.new if match.may_be],
            not plan.fits
            and (
                kept_elsewhere(t, school_class)
                or notice(t("There are only 30 animals. Leave some out, or make two groups."))
            ),
            part("new", t("New"), lines[0]),
            part("staying", t("Already in the class"), lines[1]),
            part(
                "unlisted",
                t("Not in the list"),
                leavers,
                t("They stay, unless you tick them. A tick erases the pupil's name and answers."),
            ),
            may_remove and len(spare) > 1 and h("div.actions", tick_spare),
            part("left-out", t("Left out, as headings or totals"), lines[2]),
            h(
                "div.choices",
                button(UseList(), t("Confirm"), icon("check"), go=True, disabled=not plan.fits),
                button(Close(), t("Back"), icon("previous"), "back"),
                button(
                    Close(self.reply(ListDone(""))),
                    t("Throw the list away"),
                    icon("cross"),
                    "discard",
                ),
            ),
        )
        return dialog(self, world, "list", t("Check the list"), content)

    def _doubt(self, t: Words, match: Match) -> Node:
        answers = (
            button(
                PickLine(match.place, pupil.id),
                t("It is {name}", name=pupil_name(t, pupil)),
                faces.face_of(pupil.animal),
                f"same {match.place} {pupil.animal}",
            )
            for pupil in match.may_be
        )
        return notice(
            t("{name} is taken as new, but may be in the class already.", name=match.name), answers
        )

    def _line(self, t: Words, match: Match) -> Node:
        pupil, name = match.pupil, match.name or match.line.text
        was = pupil.name if pupil and pupil.name != name else ""
        opened = Show(WhoIsLine(self.class_id, match.place, name, self.own))
        shown = (
            faces.face_of(pupil.animal) if pupil else None,
            h("span", name, dir="auto"),
            bool(was) and h("small", t("was {name}", name=was)),
        )
        row = tappable("pupil", opened, shown, name=f"line {match.place}")
        return h("li", row, key=match.place, data_animal=pupil and pupil.animal)

    def _leaver(self, t: Words, pupil: Pupil) -> Node:
        ticked = pupil.id in self.leaving
        row = tappable(
            "pupil.tick",
            TickLeaver(frozenset([pupil.id])),
            h("span.box", ticked and icon("check")),
            face_and_name(t, pupil),
            name=f"leave {pupil.animal}",
            role="checkbox",
            aria_checked=flag(ticked),
        )
        return h("li", row, key=pupil.id, data_animal=pupil.animal)


class WhoIsLine(Screen[Never]):
    modal = True
    class_id: ClassId
    line: int
    name: str
    reply: Callable[[PickLine], Addressed]

    def view(self, world: World) -> Node:
        t, pupils = world.t, world.school_class(self.class_id).pupils

        def answer(who: PupilId | Fate) -> Close:
            return Close(self.reply(PickLine(self.line, who)))

        content = (
            h(
                "div.actions",
                button(answer(Fate.NEW), t("A new pupil"), icon("plus"), "new"),
                button(answer(Fate.LEFT_OUT), t("Not a pupil"), icon("cross"), "left-out"),
            ),
            h("p", t("Or one who is in the class, and gets this name:")),
            pupil_buttons(t, pupils, lambda pupil: answer(pupil.id)),
        )
        return dialog(self, world, "whose", t("Who is {player}?", player=self.name), content)
