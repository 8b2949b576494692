"""A class of model pupils through a school year, on the shuffled trolley."""

from collections import Counter, defaultdict
from contextlib import nullcontext
from dataclasses import dataclass, field
from itertools import cycle
from random import Random
from unittest.mock import patch

from tests.desk import ADDRESS, MORNING, Desk, Device, walk
from tests.learn.models import TAP, Response, Sight
from tresteg.coach.pointing import next_tap
from tresteg.learn.animals import Animal
from tresteg.learn.family import FirstTry, Result
from tresteg.learn.groups import families
from tresteg.learn.help import Shown
from tresteg.learn.path import PATH, Level
from tresteg.learn.question import Task
from tresteg.learn.rounds import Round
from tresteg.learn.standing import first_askings
from tresteg.learn.thresholds import DAY
from tresteg.message import Digit
from tresteg.play.messages import Answer, AskHelp, Handle, Hidden
from tresteg.rules import Side
from tresteg.saves.links.results import result_links
from tresteg.school.facts import NO_CLASS
from tresteg.screens.dialogs import Trouble
from tresteg.screens.relay import RelayScreen
from tresteg.screens.season import Celebration
from tresteg.screens.table import TableScreen
from tresteg.shell import runtime
from tresteg.strategy.opponent import choose
from tresteg.strategy.strength import Strength
from tresteg.teacher.classroom.new_class import USUAL_SIZE
from tresteg.ui.effects import SaveFacts

YEAR, MONTH = 76, 8  # Lessons.
LESSON = 20 * 60_000  # Milliseconds.
DEVICES = 13
ONE_DIGIT = families(range(2, 19))
SUMS = {way for family in ONE_DIGIT for way in (family, family.swapped)}


def lesson_time(number):
    """Two a week."""
    return MORNING + (7 * (number // 2) + 3 * (number % 2)) * DAY * 1000


class TimedDesk(Desk):
    """Time passes only as the children take it, and no moment is hurried."""

    def __init__(self, link, device=None, seed=1, time=MORNING):
        device = device or Device()
        device.pace, device.time, self.rng = 0, time, Random(seed)
        super().__init__(link=link, device=device, seed=seed)

    def tap(self, *names):
        for name in names:
            self.device.time += TAP
            super().tap(name)

    def _check(self):
        """Only for a crash, since this runs some million times."""
        assert not isinstance(self.runtime.app.top, Trouble), self.runtime.app.top.details

    def let_time_pass(self):
        self.device.time += self.notes.timer
        self.wait()

    def pupil(self, animal, class_id=NO_CLASS):
        return self.world.school_class(class_id).wearing(Animal(animal))


class Pair(TimedDesk):
    """Two models at one device for a lesson.

    Drawing takes most of the time, so the relay and the table are drawn only if `draws` is set.
    Otherwise they are sent the message that the button carries.
    """

    def __init__(self, link, device, seed, time, models, draws):
        super().__init__(link, device, seed, time)
        self.models, self.draws = models, draws
        self.time_in = Counter()  # Milliseconds, by the kind of screen.

    def lesson(self):
        end = self.device.time + LESSON
        self.tap(*(f"animal {animal}" for animal in self.models))
        with nullcontext() if self.draws else patch.object(runtime, "view", _unless_at_play):
            while (began := self.device.time) < end:
                top = self.runtime.app.top
                self._act(top)
                self.time_in[type(top)] += self.device.time - began

    def _act(self, top):
        if isinstance(top, RelayScreen):
            self._take(top.question, self.models[top.relay.entrant(top.relay.runner).animal])
        elif isinstance(top, Celebration):
            self.let_time_pass()
        elif not isinstance(top, TableScreen) and (side := self._locked_side()):
            animal = dict(zip(Side, self.models, strict=True))[side]
            self.open_locker(self.world.playing.wearing(animal).locker, side)
        elif not isinstance(top, TableScreen):
            # Never an old game: in a class of real size, two seldom meet again at one device.
            self.tap(next(name for name in ("play", "again", "hurry") if self.offers(name)))
        elif (game := (table := top.table(self.world)).game).question:
            self._take(game.question, self.models[game.entrant(game.asked).animal])
        elif top.coach.moments or table.position.card_due:
            self.let_time_pass()
        else:
            self._play(table)

    def _locked_side(self):
        return next((side for side in Side if self.offers(f"locker {side}")), None)

    def _play(self, table):
        """One action at the table. Every model plays the game equally well."""
        game, position = table.game, table.position
        action = choose(position, Strength.BEST, self.rng) if position.turn else None
        while table.game is game:
            message = next_tap(table, action)
            self._press(message)
            top = self.runtime.app.top
            if not isinstance(top, TableScreen) or top.coach.moments:
                return
            table = top.table(self.world)

    def _press(self, message, takes=TAP):
        self.device.time += takes
        if self.draws:
            assert self.offers(message.spelled), f"{message.spelled} is not among {self.taps()}"
            self.runtime.tap(message.spelled)
        else:
            self.runtime.send(message)
        self._check()

    def _take(self, question, model):
        is_watched = question.watched and question.tries and question.phases
        if question.landing or (question.judging and question.solved):
            if question.is_of_a_pair:
                was_explained = question.help_given or question.task is Task.OPENING
                model.see_solved(question.written, bool(was_explained))
            self.let_time_pass()
        elif question.judging or (is_watched and question.shown is not Shown.ANSWER):
            self.let_time_pass()
        elif question.task is Task.HIDING:
            for _ in range(self.rng.randint(1, len(question.picture.moves))):
                self._press(Handle(), TAP // 2)
            self._press(Hidden())
        elif question.task is Task.OPENING and _can_build(question):
            self._press(Handle())
        elif question.shown is Shown.ANSWER:
            self._respond(question, Response(question.wanted, TAP))
        else:
            self._respond(question, model.respond(_sight(question)))

    def _respond(self, question, response):
        until = self.device.time + response.takes
        # The seconds of the wait change nothing until it is over.
        ticks = self.draws or response.takes > 1000 * question.wait
        while ticks and self.notes.timer and self.device.time + self.notes.timer <= until:
            self.let_time_pass()
        self.device.time = until
        if response.number is None:
            self._press(AskHelp(), 0)
            return
        for digit in "" if question.choices else str(response.number):
            self._press(Digit(int(digit)), TAP // 2)
        self._press(Answer(response.number), 0)


def _unless_at_play(app, world, view=runtime.view):
    return None if isinstance(app.top, RelayScreen | TableScreen) else view(app, world)


def _can_build(question):
    return not question.help_given and question.handled().moved > question.moved


def _sight(question):
    choices = question.choices or range(1, question.family.whole)
    return Sight(
        question.written if question.is_of_a_pair else None,
        question.wanted,
        tuple(n for n in choices if question.is_leaping or n not in question.tries),
        question.level.pile.target,
        0 if question.shown else 1000 * question.wait,
        bool(question.help_given),
    )


@dataclass
class Lesson:
    """One pupil's."""

    level: Level
    tries: list[FirstTry]
    first_askings: list[FirstTry]
    share_of_game: float
    is_on_the_path: bool  # It began without the last cup.


@dataclass
class Year:
    """One pupil's lessons so far. They are numbered from 1."""

    lessons: list[Lesson] = field(default_factory=list)

    @property
    def on_the_path(self):
        return sum(lesson.is_on_the_path for lesson in self.lessons)

    def reaches(self, level):
        """The first lesson at that level or beyond, if there is one."""
        numbered = enumerate(self.lessons, 1)
        return next((n for n, lesson in numbered if lesson.level.place >= level.place), None)

    def asked(self, form):
        return {t.family for lesson in self.lessons for t in lesson.tries if t.form is form}

    def right_by_month(self, right=(Result.KNOWN, Result.WORKED_OUT)):
        """The share of first askings. A month is eight lessons, and the last one has four."""
        months = defaultdict(list)
        for number, lesson in enumerate(self.lessons):
            results = (tried.result for tried in lesson.first_askings)
            months[number // MONTH] += (result in right for result in results)
        return [sum(month) / len(month) for month in months.values()]

    def longest_unasked(self):
        """Lessons in a row without a one-digit family of an earlier level, and which family."""
        gaps, longest = Counter(), (0, None)
        for lesson in self.lessons:
            earlier = {f.parts for level in PATH[: lesson.level.place] for f in level.families}
            unasked = earlier - {tried.family.parts for tried in lesson.first_askings}
            gaps = Counter({parts: gaps[parts] + 1 for parts in unasked if max(parts) < 10})
            longest = max([longest, *((n, parts) for parts, n in gaps.items())])
        return longest


class Season:
    """A teacher and her devices. Everything goes by her page, her link and their codes.

    She scans the devices, and shares a new link, after every `scans_every` lessons.
    """

    def __init__(self, models, level=Level.FIVE, scans_every=1, seed=1, draws=False):
        self.rng, self.animals = Random(seed), list(Animal)[: len(models)]
        self.models = dict(zip(self.animals, models, strict=True))
        self.first, self.scans_every, self.draws = level, scans_every, draws
        self.devices = [Device() for _ in range(DEVICES)]
        self.teacher = _with_new_class(len(models), level, lesson_time(0) - DAY * 1000)
        (self.class_id,) = self.teacher.world.classes
        self.years = {animal: Year() for animal in self.animals}
        self.held, self.links, self.unscanned = 0, [], {}
        self.scans = []  # The pages that a device had to show, for each time it was scanned.
        self.share()

    def pupil(self, animal):
        return self.teacher.pupil(animal, self.class_id)

    def run(self, lessons):
        for _ in range(lessons):
            self.hold_lesson()
            if self.held % self.scans_every == 0:
                self.gather()
                self.share()
        return self

    def share(self):
        self.teacher.tap("tab link", "copy", "tab class")
        self.links.append(self.teacher.notes.copied[-1])

    def gather(self):
        teacher = self.teacher
        teacher.tap("scan")
        for desk in self.unscanned.values():
            pages = list(result_links(ADDRESS, desk.world.playing, desk.world.seconds, paged=True))
            for count, page in enumerate(pages, 1):
                teacher.scan(page)
                if "That device has more" not in teacher.text("gathered"):
                    self.scans.append(pages[:count])
                    break
        teacher.tap("done")
        self.unscanned = {}

    def hold_lesson(self):
        time = lesson_time(self.held)
        self.held += 1
        self.teacher.device.time = time + LESSON + 60_000
        for device in self.unscanned:
            device.time = time + LESSON
        for model in self.models.values():
            model.begin_lesson(time // (1000 * DAY))
        animals = self.rng.sample(self.animals, len(self.animals))
        for place, device in enumerate(self.rng.sample(self.devices, len(animals) // 2)):
            two = {animal: self.models[animal] for animal in animals[2 * place : 2 * place + 2]}
            desk = Pair(self.links[-1], device, self.rng.getrandbits(30), time, two, self.draws)
            done = {a for a in two if desk.pupil(a, self.class_id).progress.cup(PATH[-1])}
            desk.lesson()
            self.unscanned[device] = desk
            for animal in two:
                rounds = desk.pupil(animal, self.class_id).progress.rounds
                today = [played for played in rounds if played.when >= time // 1000]
                tries = [t for played in today for t in played.tries if t.form.is_judged]
                share = desk.time_in[TableScreen] / desk.time_in.total()
                self.years[animal].lessons.append(
                    Lesson(today[0].level, tries, first_askings(today), share, animal not in done)
                )

    def named_on_her_page(self):
        """Those who have gone long without a cup."""
        teacher = self.teacher
        if teacher.offers("all"):
            teacher.tap("all")
        rows = teacher.find(data_row="stuck")
        taps = {node.attributes.get("data-tap") for row in rows for node in walk(row)}
        return [animal for animal in self.animals if f"see {animal}" in taps]


def _with_new_class(size, level, time):
    teacher, more = TimedDesk("", time=time), size - USUAL_SIZE
    teacher.enter_teachers_page()
    teacher.type("label", "1A")
    teacher.tap(*["size 1"] * more, *["size -1"] * -more, f"level {level}", "make")
    return teacher


def link_for_thirty(season):
    """Her link for a full class, whose pupils have copies of these pupils' rounds."""
    teacher = _with_new_class(len(Animal), season.first, season.teacher.device.time)
    ((class_id, full),) = teacher.world.classes.items()
    assert len(full.pupils) == len(Animal)
    copies = tuple(
        Round(r.id._replace(pupil=pupil.id), r.kind, r.level, r.tries, r.counter, r.link_time)
        for pupil, animal in zip(full.pupils, cycle(season.animals))
        for r in season.pupil(animal).progress.rounds
    )
    teacher.runtime.memory.perform(SaveFacts(class_id, copies))
    teacher.tap("tab link", "copy")
    return teacher.notes.copied[-1]
