"""A pupil's rounds in a list, where she strikes them out or says that they are another's."""

from collections.abc import Callable, Iterable
from typing import Never

from tresteg.art.icons import icon
from tresteg.art.medals import sign_of
from tresteg.learn.family import FirstTry, Result
from tresteg.learn.lessons import DatedRound, in_time
from tresteg.learn.medals import judged
from tresteg.learn.rounds import PupilId, RoundId, RoundKind
from tresteg.learn.standing import Standing
from tresteg.message import Message
from tresteg.school import fields
from tresteg.school.facts import ClassId
from tresteg.school.pupil import Pupil
from tresteg.school.school_class import SchoolClass
from tresteg.ui.effects import SaveFacts
from tresteg.ui.frames import dialog
from tresteg.ui.screen import Addressed, Close, Screen, Show
from tresteg.ui.world import World
from tresteg.views.names import level_name, pupil_name, written_date, written_time
from tresteg.views.nodes import Child, Node, h
from tresteg.views.pupils import face_and_name, written_try
from tresteg.views.widgets import button, tappable
from tresteg.words import N_, Words

_KINDS = {
    RoundKind.GAME: N_("Game"),
    RoundKind.RELAY: N_("Relay"),
    RoundKind.CHECK: N_("Check"),
    RoundKind.PRACTICE: N_("Practice with an adult"),
    RoundKind.SINGLE: N_("Earlier answer"),
}
_SIGNS = {Result.KNOWN: Standing.KNOWS, Result.WORKED_OUT: Standing.WORKS_IT_OUT}


class GiveRounds(Message):
    rounds: tuple[RoundId, ...]
    to: PupilId


class StrikeRound(Message):
    round: RoundId
    struck: bool


class MoreRounds(Message):
    word = "more-rounds"


def giving(school_class: SchoolClass, given: GiveRounds) -> SaveFacts:
    facts = (school_class.deciding(fields.OWNER, given.to, played) for played in given.rounds)
    return SaveFacts(school_class.id, tuple(facts))


def when_played(t: Words, played: DatedRound) -> str:
    if played.is_doubtful:
        return t("About [{date}]", date=written_date(played.when))
    return f"\u2066{written_time(played.when)}\u2069"


def round_list(
    t: Words,
    school_class: SchoolClass,
    pupil: Pupil,
    shown: int,
    reply: Callable[[GiveRounds], Addressed],
) -> Child:
    """Those played as this pupil are listed also when they have been moved to another."""
    both = (*school_class.played_as(pupil.id), *school_class.rounds_of(pupil.id))
    rounds = sorted({played.id: played for played in both}.values(), key=in_time, reverse=True)
    rows = [
        _row(t, school_class, pupil, place, played, reply)
        for place, played in enumerate(rounds[:shown])
    ]
    more = len(rounds) > shown and button(MoreRounds(), t("Show more"), icon("plus"))
    why = not school_class.is_kept_elsewhere and h(
        "p.aside",
        t("Did someone else answer? Strike the round out, or move it to the right pupil."),
    )
    return (why, h("ol", rows), more) if rows else h("p", t("No answers yet."))


def _row(
    t: Words,
    school_class: SchoolClass,
    pupil: Pupil,
    place: int,
    played: DatedRound,
    reply: Callable[[GiveRounds], Addressed],
) -> Node:
    known, level = played.id, t("Level {level}", level=level_name(t, played.level))
    about = [when_played(t, played), t(_KINDS[played.kind]), level]
    is_moved = school_class.owner_of(known) != pupil.id
    is_struck = known in school_class.register.struck

    def undo(message: Message) -> Node:
        return button(message, t("Undo"), icon("undo"), f"restore {place}")

    actions: Child
    if is_moved:
        owner = school_class.pupil(school_class.owner_of(known))
        about += [t("Moved to {name}", name=pupil_name(t, owner))] if owner else []
        actions = undo(GiveRounds((known,), pupil.id))
    elif is_struck:
        about.append(t("Struck out"))
        actions = undo(StrikeRound(known, False))
    else:
        source = school_class.pupil(known.pupil) if known.pupil != pupil.id else None
        about += [t("Moved from {name}", name=pupil_name(t, source))] if source else []
        whose = WhoseRound(school_class.id, (known,), reply)
        actions = (
            source is not None and undo(GiveRounds((known,), source.id)),
            button(StrikeRound(known, True), t("Strike out"), icon("cross"), f"strike {place}"),
            button(Show(whose), t("Move"), icon("next"), f"move {place}"),
        )
    tries = (
        h("span.chip", sign_of(_SIGNS.get(result, Standing.NOT_YET)), written_try(t, tried))
        for tried, result in _results(pupil, played)
    )
    offered = not school_class.is_kept_elsewhere and h("div.actions", actions)
    head = h("div.actions", h("b", " · ".join(about)), offered)
    return h("li", head, h("p.pairs", tries), key=place, data_struck=is_moved or is_struck)


def _results(pupil: Pupil, played: DatedRound) -> Iterable[tuple[FirstTry, Result]]:
    """As the medals count them: a right answer after a miss in the lesson is only practice."""
    lesson = [other for other in pupil.progress.rounds if other.lesson == played.lesson]
    counted = [(tried, result) for of, tried, result in judged(lesson) if of.id == played.id]
    return counted or [(tried, tried.result) for tried in played.tries]


def pupil_buttons(t: Words, pupils: Iterable[Pupil], tap: Callable[[Pupil], Message]) -> Node:
    buttons = (
        tappable("pupil", tap(pupil), face_and_name(t, pupil), name=f"animal {pupil.animal}")
        for pupil in pupils
    )
    return h("div.members", buttons)


class WhoseRound(Screen[Never]):
    modal = True
    class_id: ClassId
    rounds: tuple[RoundId, ...]
    reply: Callable[[GiveRounds], Addressed]

    def view(self, world: World) -> Node:
        t, pupils = world.t, world.school_class(self.class_id).pupils
        choices = pupil_buttons(
            t, pupils, lambda p: Close(self.reply(GiveRounds(self.rounds, p.id)))
        )
        return dialog(self, world, "whose", t("Whose round was it?"), choices)
