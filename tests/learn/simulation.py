"""Model pupils at the real screens, on a clock. They are models, and say nothing of children."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from tests.desk import ADDRESS, MORNING, Desk, Device
from tresteg.learn.animals import Animal
from tresteg.learn.thresholds import DAY
from tresteg.saves.links.results import result_links
from tresteg.school.facts import NO_CLASS
from tresteg.screens.dialogs import Trouble
from tresteg.screens.relay import RelayScreen

TAP, ANSWER, LESSON = 2000, 4000, 20 * 60_000  # Milliseconds.


@dataclass(frozen=True)
class Model:
    """Once the answer is marked, every model takes it, with a plain tap."""

    choose: Callable
    thinks: int = ANSWER


def _guess(question, rng):
    return rng.choice(question.choices or range(question.target))


KNOWER = Model(lambda question, rng: question.solution)
FOUR_IN_FIVE = Model(
    lambda question, rng: (
        question.solution
        if question.tries or rng.random() < 0.8
        else rng.choice([card for card in question.level.pile.cards if card != question.solution])
    )
)
SLOW = Model(KNOWER.choose, thinks=8000)
GUESSER = Model(_guess)
ONE_NUMERAL = Model(lambda question, rng: 3)
PARROT = Model(lambda question, rng: question.card)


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

    @property
    def screen(self):
        return "relay" if isinstance(self.runtime.app.top, RelayScreen) else super().screen

    def let_time_pass(self):
        self.device.time += self.notes.timer
        self.wait()

    def hurry(self):
        while self.offers("hurry"):
            self.let_time_pass()

    @property
    def asked(self):
        top = self.runtime.app.top
        return top.question if self.screen == "relay" else top.table(self.world).game.question

    def think_and_answer(self, model):
        until = self.device.time + (TAP if len(self.asked.tries) > 1 else model.thinks)
        while self.notes.timer and self.device.time + self.notes.timer <= until:
            self.let_time_pass()
        question = self.asked
        number = model.choose(question, self.rng)
        if number in question.tries:
            number = self.rng.choice(
                [n for n in question.level.pile.cards if n not in question.tries]
            )
        self.answer(question.solution if len(question.tries) > 1 else number)
        self.device.time = until

    def act(self, model):
        """One answer, one action at the table, or the green button."""
        self.hurry()
        if self.screen in ("landing", "ending"):
            self.tap(next(name for name in ("resume", "play", "again") if self.offers(name)))
        elif self.asked:
            self.think_and_answer(model)
        else:
            self.play_action()

    def lesson(self, model, *animals):
        end = self.device.time + LESSON
        self.tap(*(f"animal {animal}" for animal in animals))
        while self.device.time < end:
            self.act(model)

    def relay_alone(self, model, animal):
        self.tap(f"animal {animal}", "computer")
        while self.screen == "relay":
            self.think_and_answer(model)
            self.hurry()
        self.tap("first")

    def pupil(self, animal, class_id=NO_CLASS):
        return self.world.school_class(class_id).wearing(Animal(animal))


def lessons_on_one_device(model, level, count, seed=1):
    """The fox as she stands after each lesson with the owl."""
    device = Device()
    for number in range(count):
        desk = TimedDesk(
            f"v=1&level={level}&open=lesson&end", device, 100 * seed + number, lesson_time(number)
        )
        desk.lesson(model, "fox", "owl")
        yield desk.pupil("fox")


def after_relays(model, level, count, seed):
    """Two relays to a lesson."""
    desk = TimedDesk(f"v=1&level={level}&open=warmup&end", seed=seed)
    for number in range(count):
        desk.device.time = max(desk.device.time, lesson_time(number // 2) + seed * 1000)
        desk.relay_alone(model, "fox")
    return desk.pupil("fox")


class Trolley:
    """A teacher and her devices. Everything goes by her page, her link and their codes."""

    def __init__(self, pupils, level="10", devices=13, seed=1):
        self.rng, self.animals = Random(seed), list(Animal)[:pupils]
        self.devices = [Device() for _ in range(devices)]
        self.teacher = teacher = TimedDesk("", time=lesson_time(0) - DAY * 1000)
        teacher.enter_teachers_page()
        teacher.type("label", "1A")
        teacher.tap(*["size -1"] * (26 - pupils), f"level {level}", "make")
        (self.class_id,) = teacher.world.classes
        self.held = 0

    def pupil(self, animal):
        return self.teacher.pupil(animal, self.class_id)

    def link(self):
        self.teacher.tap("tab link", "copy", "tab class")
        return self.teacher.notes.copied[-1]

    def lesson(self, play):
        """`play` is given a desk and its two animals. Gives the desks, not yet gathered."""
        time, link = lesson_time(self.held), self.link()
        self.held += 1
        self.teacher.device.time = time + LESSON + 60_000
        animals = self.rng.sample(self.animals, len(self.animals))
        devices = self.rng.sample(self.devices, len(animals) // 2)
        desks = [TimedDesk(link, device, self.rng.getrandbits(30), time) for device in devices]
        for place, desk in enumerate(desks):
            play(desk, *animals[2 * place : 2 * place + 2])
        return desks

    def gather(self, desks):
        """The pages that each device had to show."""
        teacher, shown = self.teacher, []
        teacher.tap("scan")
        for desk in desks:
            pages = list(result_links(ADDRESS, desk.world.playing, desk.world.seconds, paged=True))
            for count, page in enumerate(pages, 1):
                teacher.scan(page)
                if "That device has more" not in teacher.text("gathered"):
                    shown.append(pages[:count])
                    break
        teacher.tap("done")
        return shown
