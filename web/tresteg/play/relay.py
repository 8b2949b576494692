"""A relay or a check as it is being run: all that is saved of it."""

from random import Random

from tresteg.learn import counters
from tresteg.learn.asking import Asking
from tresteg.learn.check import check_order
from tresteg.learn.family import Family, FirstTry, Form, Result
from tresteg.learn.help import Help
from tresteg.learn.lessons import day_of
from tresteg.learn.medals import PlacedMedals
from tresteg.learn.order import Learner, next_asking, relay_length
from tresteg.learn.question import Question, Task
from tresteg.learn.rounds import RoundKind
from tresteg.learn.thresholds import (
    LESSONS_TO_THE_RECORD,
    RELAY_QUESTIONS,
    SHORTEST_JUMP,
    WORLD_RECORD,
)
from tresteg.play.lineup import Lineup
from tresteg.play.log import Reply, tries_of
from tresteg.play.seats import Entrant
from tresteg.rules import Side
from tresteg.school.facts import ClassId
from tresteg.school.school_class import SchoolClass
from tresteg.value import Value, replace

# How a known answer's stride and another's compare with the even share of what is left.
LONG_STRIDE, SHORT_STRIDE = 1.5, 0.75
HIDING_AFTER = 1 / 3, 2 / 3  # Of the lap.


class Aside(Value):
    """A part of the relay that is no asking: a level's opening, or a leg where a part is hidden."""

    after: int  # How many replies there are when it comes.
    side: Side  # Who answers.
    task: Task


class Relay(Value):
    lineup: Lineup  # With the computer as partner, the child runs alone.
    class_id: ClassId
    is_check: bool
    started: int  # Milliseconds since 1970.
    medals: dict[Side, PlacedMedals]  # As it began, to tell which are new.
    replies: tuple[Reply, ...] = ()
    question: Question | None = None  # None once the lap is run.
    asides: tuple[Aside, ...] = ()  # Those that are left, with the open one first.
    length: int = RELAY_QUESTIONS  # For each runner, unless it is a check.

    @classmethod
    def begun(cls, lineup: Lineup, is_check: bool, school_class: SchoolClass, now: int) -> "Relay":
        medals = {side: e.medals(school_class) for side, e in zip(Side, lineup, strict=True)}
        relay = cls(lineup, school_class.id, is_check, now, medals)
        if not is_check:
            today = (relay._today(side, school_class, now // 1000) for side in relay.runners)
            relay = replace(relay, length=relay_length(today))._with_asides(school_class)
        return relay.asking_next(school_class, now // 1000)

    def _today(self, side: Side, school_class: SchoolClass, now: int) -> list[FirstTry]:
        lesson = school_class.progress(self.entrant(side).pupil).lesson_at(now)
        return [tried for played in lesson for tried in played.tries]

    def _with_asides(self, school_class: SchoolClass) -> "Relay":
        asides = []
        for side in self.runners:
            entrant = self.entrant(side)
            progress = school_class.progress(entrant.pupil)
            if entrant.pupil is not None and entrant.level not in progress.levels:
                asides.append(Aside(0, side, Task.OPENING))
        # A long relay has no such legs, or the game would get less than half of the lesson.
        shares = HIDING_AFTER if self.length == RELAY_QUESTIONS else ()
        for share, side in zip(shares, self.runners * 2, strict=False):
            asides.append(Aside(round(share * len(self.turns)), side, Task.HIDING))
        return replace(self, asides=tuple(asides))

    def is_for(self, lineup: Lineup) -> bool:
        """Whether these are the same two at the same levels, on whichever sides."""

        def runners(two: Lineup) -> set[object]:
            return {(e.pupil, e.level) if isinstance(e.seat, Help) else None for e in two}

        return runners(lineup) == runners(self.lineup)

    @property
    def kind(self) -> RoundKind:
        return RoundKind.CHECK if self.is_check else RoundKind.RELAY

    def entrant(self, side: Side) -> Entrant:
        return self.lineup[side is Side.RED]

    @property
    def runners(self) -> list[Side]:
        return [side for side in Side if isinstance(self.entrant(side).seat, Help)]

    @property
    def turns(self) -> list[Side]:
        """Who is asked each question. The baton passes at each answer."""
        lengths = {
            side: 2 * len(self.entrant(side).level.groups) if self.is_check else self.length
            for side in self.runners
        }
        return [side for n in range(max(lengths.values())) for side in lengths if n < lengths[side]]

    @property
    def _is_aside(self) -> bool:
        return bool(self.question and self.question.task is not Task.ASKING)

    @property
    def actor(self) -> Side:
        """Who is to tap: the runner, or the partner where a part is to be covered."""
        question = self.question
        covers = question and question.is_covering and len(self.runners) > 1
        return self.runner.other if covers else self.runner

    @property
    def finished(self) -> tuple[Reply, ...]:
        """The first tries of the questions that have had their right answer."""
        question = self.question
        retrying = question and not self._is_aside and question.tries and not question.is_over
        return self.replies[:-1] if retrying else self.replies

    @property
    def runner(self) -> Side:
        """Who has the baton."""
        if self._is_aside:
            return self.asides[0].side
        answered = bool(self.question is None or self.question.tries)
        return self.turns[len(self.replies) - answered]

    def is_long(self, reply: Reply) -> bool:
        """A check gives no verdict, not even by a stride."""
        return not self.is_check and reply.tried.result is Result.KNOWN

    @property
    def footprints(self) -> list[float]:
        """Where each stride has landed, as a share of the lap."""
        place, places, total = 0.0, [], len(self.turns)
        for done, reply in enumerate(self.finished, 1):
            stride = LONG_STRIDE if self.is_long(reply) else SHORT_STRIDE
            place += (1 - place) * stride / (stride + total - done)
            places.append(place)
        return places

    @property
    def centimetres(self) -> int:
        """The closing jump grows with the season and the answers. One worked out counts half."""
        worth = {Result.KNOWN: 1, Result.WORKED_OUT: 0.5}
        known = sum(worth.get(reply.tried.result, 0) for reply in self.replies) / len(self.turns)
        lessons = sum(self.entrant(side).lessons for side in self.runners) / len(self.runners)
        season = min(lessons / LESSONS_TO_THE_RECORD, 1)
        # A check gives no verdict, so its jump goes by the season alone.
        known = 0.5 if self.is_check else known
        share = 0.1 * known + 0.9 * season * (0.75 + 0.25 * known)
        return SHORTEST_JUMP + round((WORLD_RECORD - SHORTEST_JUMP) * share)

    def asking_next(self, school_class: SchoolClass, now: int) -> "Relay":
        asked, asides = len(self.replies), self.asides[self._is_aside :]
        rng = Random(self.started + asked)
        if asides and asides[0].after <= asked:
            return replace(self, asides=asides, question=self._aside(asides[0], rng))
        if asked == len(self.turns):
            return replace(self, asides=(), question=None)
        side = self.turns[asked]
        entrant, earlier = self.entrant(side), tries_of(side, self.replies)
        if self.is_check:
            levels = [self.entrant(runner).level for runner in self.runners]
            asking = check_order(levels, Random(self.started))[asked]
        else:
            progress = school_class.progress(entrant.pupil)
            lesson = self._today(side, school_class, now)
            lap = earlier[len(earlier) // RELAY_QUESTIONS * RELAY_QUESTIONS :]
            day = day_of(now) + (entrant.pupil or 0)
            learner = Learner(entrant.level, progress, tuple(lap), tuple(lesson or earlier), day)
            shown = [Asking(self.question.family, self.question.form)] if self.question else []
            asking = next_asking(learner, shown, len(self.runners) > 1, rng)
        question = Question(asking.family, asking.form, entrant.level, is_check=self.is_check)
        return replace(self, asides=asides, question=entrant.timed(question, earlier, school_class))

    def _aside(self, aside: Aside, rng: Random) -> Question:
        level = self.entrant(aside.side).level
        if aside.task is Task.OPENING:
            first = level.row.first
            # What the frames cannot hold opens with its own picture.
            hints = 0 if counters.fits_frames(first) else 1
            return Question(first, level.row.forms[0], level, hints=hints, task=Task.OPENING)
        whole = rng.choice([whole for whole in level.wholes if whole >= counters.ROW])
        full = counters.to_hide(whole)
        hidden = rng.randint(1, len(full.moves)) * full.worth
        question = Question(Family(whole - hidden, hidden), Form.FRIEND, level, task=Task.HIDING)
        return question if len(self.runners) > 1 else question.hidden()
