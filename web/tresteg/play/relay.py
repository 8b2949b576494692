"""A relay or a check as it is being run: all that is saved of it."""

from random import Random

from tresteg.learn.family import Form, Result, just_missed
from tresteg.learn.help import Help
from tresteg.learn.medals import Medals, groups
from tresteg.learn.order import Leg, check_order, next_leg
from tresteg.learn.question import Question
from tresteg.learn.rounds import RoundKind
from tresteg.learn.thresholds import RELAY_QUESTIONS
from tresteg.play.lineup import Lineup
from tresteg.play.log import Reply, tries_of
from tresteg.play.seats import Entrant
from tresteg.rules import Side
from tresteg.school.facts import ClassId
from tresteg.school.school_class import SchoolClass
from tresteg.value import Value, replace

# How a known answer's stride and another's compare with the even share of what is left.
LONG_STRIDE, SHORT_STRIDE = 1.5, 0.75
SHORTEST_JUMP, LONGEST_JUMP = 4, 12  # Metres.
MINUS_EVERY = 3  # Of a child's questions.


class Relay(Value):
    lineup: Lineup  # With the computer as partner, the child runs alone.
    class_id: ClassId
    is_check: bool
    started: int  # Milliseconds since 1970.
    medals: dict[Side, Medals]  # As it began, to tell which are new.
    replies: tuple[Reply, ...] = ()
    question: Question | None = None  # None once the lap is run.

    @classmethod
    def begun(cls, lineup: Lineup, is_check: bool, school_class: SchoolClass, now: int) -> "Relay":
        sides = zip(Side, lineup, strict=True)
        medals = {
            side: school_class.progress(entrant.pupil).medals(entrant.level)
            for side, entrant in sides
        }
        return cls(lineup, school_class.id, is_check, now, medals).asking_next(school_class)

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
            side: 2 * len(groups(self.entrant(side).level)) if self.is_check else RELAY_QUESTIONS
            for side in self.runners
        }
        return [side for n in range(max(lengths.values())) for side in lengths if n < lengths[side]]

    @property
    def finished(self) -> tuple[Reply, ...]:
        """The first tries of the questions that have had their right answer."""
        retrying = self.question and self.question.tries and not self.question.is_over
        return self.replies[:-1] if retrying else self.replies

    @property
    def runner(self) -> Side:
        """Who has the baton."""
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
    def metres(self) -> int:
        """The length of the closing jump. An answer that was worked out counts half."""
        worth = {Result.KNOWN: 1, Result.WORKED_OUT: 0.5}
        share = sum(worth.get(reply.tried.result, 0) for reply in self.replies) / len(self.turns)
        return SHORTEST_JUMP + round((LONGEST_JUMP - SHORTEST_JUMP) * share)

    def asking_next(self, school_class: SchoolClass) -> "Relay":
        asked = len(self.replies)
        if asked == len(self.turns):
            return replace(self, question=None)
        side = self.turns[asked]
        entrant = self.entrant(side)
        level, earlier = entrant.level, tries_of(side, self.replies)
        if self.is_check:
            levels = [self.entrant(runner).level for runner in self.runners]
            leg = check_order(levels, Random(self.started))[asked]
        else:
            run, progress = [*map(self._leg, self.replies)], school_class.progress(entrant.pupil)
            rng = Random(self.started + asked)
            leg = next_leg(self.runners.index(side), level, progress, run, rng)
        question = Question(leg.card, level.target, level, is_check=self.is_check)
        is_due = len(earlier) % MINUS_EVERY == MINUS_EVERY - 1
        if is_due and not (self.is_check or just_missed(earlier, question.family)):
            question = replace(question, form=Form.MINUS)
        return replace(self, question=entrant.timed(question, earlier, school_class))

    def _leg(self, reply: Reply) -> Leg:
        runner, level = self.runners.index(reply.side), self.entrant(reply.side).level
        return Leg(runner, level, reply.tried.family.part, reply.tried.result is Result.MISSED)
