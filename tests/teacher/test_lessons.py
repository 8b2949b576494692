"""Two classes share three devices for three lessons, and their teacher has a fourth."""

import csv
from collections import defaultdict

from tests.classroom import played
from tests.desk import MORNING, Desk
from tests.teacher.pages import NOW, Teacher
from tresteg.learn.family import Form
from tresteg.learn.lessons import dated
from tresteg.learn.medals import Medal, medals_of
from tresteg.learn.path import Level
from tresteg.learn.thresholds import DAY
from tresteg.rules import Side

NAMES = {
    "1A": {"fox": "Alva", "panda": "Bo", "lion": "Cleo", "rabbit": "Dani"},
    "1B": {"fox": "Elis", "panda": "Freja"},
}
# The others know every pair.
MISSES = {"Cleo": (3, 7), "Elis": (1, 9, 2, 8)}
WANTS_THE_PICTURE = {"Dani"}


class School:
    """Does what the teacher and the children do, and keeps its own record of it."""

    def __init__(self):
        self.teacher, self.devices = Teacher().open("class"), [Desk() for _ in range(3)]
        self.day, self.levels = -1, defaultdict(lambda: Level.TEN)
        self.answered, self.gathered = defaultdict(list), defaultdict(list)
        self.on_device = defaultdict(list)
        self.next_day()

    def next_day(self):
        self.day += 1
        for desk in (self.teacher, *self.devices):
            desk.device.time, desk.device.pace = MORNING + self.day * DAY * 1000, 10

    def make_class(self, label):
        teacher = self.teacher
        teacher.type("label", label)
        teacher.tap(*["size -1"] * (26 - len(NAMES[label])), "make")
        teacher.use_list("\n".join(NAMES[label].values()))
        teacher.tap("done", "ceiling 5")  # She sets the levels herself.
        teacher.choices().choose("lockers")  # Off, so that each landing shows its medals.
        teacher.open("class")

    def turn_to(self, label):
        (found,) = (one.id for one in self.teacher.world.classes.values() if one.label == label)
        self.teacher.open("class").tap(f"class {found}")

    def set_level(self, label, animal, level):
        self.turn_to(label)
        self.teacher.open_pupil(animal).tap(f"level {level}", "close", "close")
        self.levels[NAMES[label][animal]] = Level(level)

    def medals(self, name, level):
        rounds = dated(self.gathered[name], {})
        return tuple(medals_of(level, [run for run in rounds if run.level is level], ()).values())

    def share(self, label):
        """The link, and the level and medals that each child is to meet by it."""
        self.turn_to(label)
        levels = {name: self.levels[name] for name in NAMES[label].values()}
        due = {name: (level, self.medals(name, level)) for name, level in levels.items()}
        return self.teacher.link, due

    def run_relay(self, label, number, animals, link, due):
        device, names = self.devices[number], [NAMES[label][animal] for animal in animals]
        device.follow(link)
        assert (device.text("class-label"), len(device.find("animal"))) == (label, len(due))
        device.tap(*(f"animal {animal}" for animal in animals))
        begun = device.relay
        met = [(begun.entrant(side).level, begun.medals[side]) for side in Side]
        assert met == [due[name] for name in names]

        tries = {name: [] for name in names}
        for name in names * 12:
            tries[name].append(self._answer(device, name, due[name][0]))
        for animal, name in zip(animals, names, strict=True):
            run = played(animal, NOW + self.day * DAY, tries[name], due[name][0])
            self.answered[name].append(run)
            self.on_device[label, number].append((name, run))
        won = [Medal[n.attributes["data-medal"].upper()] for n in device.find(data_medal=True)]
        before = [medal for name in names for medal in due[name][1]]
        assert all(now >= old for now, old in zip(won, before, strict=True))
        return won

    @staticmethod
    def _answer(device, name, level):
        device.pass_asides()
        question = device.question
        assert question.level is level
        answer, shown = question.solution, name in WANTS_THE_PICTURE or not question.wait
        if name in WANTS_THE_PICTURE:
            device.tap("help")
        assert (question.form is Form.MINUS) == ("−" in device.text("equation"))
        if question.family.part in MISSES.get(name, ()):
            device.tap(f"answer {(answer := 5)}", "hurry")
        device.tap(f"answer {question.solution}", "hurry")
        return question.family, answer, int(shown), question.form

    def gather(self, label, *numbers):
        """Gives the scanner's count and those whom it misses."""
        teacher = self.teacher
        self.turn_to(label)
        for number in numbers:
            self.devices[number].tap("results", "copy", "close")
            teacher.paste_results(self.devices[number].notes.copied[-1])
            for name, run in self.on_device.pop((label, number)):
                self.gathered[name].append(run)
        told = teacher.text("count"), *map(NAMES[label].get, teacher.animals_in("missing"))
        teacher.tap("done")
        return told


def test_three_lessons_on_shuffled_devices_reach_her_page_and_each_child_again():
    school = School()
    teacher = school.teacher
    school.make_class("1A")
    teacher.tap("new-class")
    school.make_class("1B")
    school.set_level("1A", "rabbit", "5")
    school.set_level("1B", "panda", "7")

    mondays = school.share("1A")
    school.run_relay("1A", 0, ("fox", "panda"), *mondays)
    school.run_relay("1A", 1, ("lion", "rabbit"), *mondays)
    assert school.gather("1A", 0, 1) == ("4 of 4",)
    school.run_relay("1B", 0, ("fox", "panda"), *school.share("1B"))
    assert school.gather("1B", 0) == ("2 of 2",)

    # The bell rings before she has come to the third device.
    school.next_day()
    school.set_level("1A", "panda", "20")
    tuesdays = school.share("1A")
    assert Medal.SILVER in tuesdays[1]["Alva"][1]
    school.run_relay("1A", 1, ("lion", "fox"), *tuesdays)
    school.run_relay("1A", 2, ("rabbit", "panda"), *tuesdays)
    assert school.gather("1A", 1) == ("2 of 4", "Bo", "Dani")
    school.run_relay("1B", 2, ("panda", "fox"), *school.share("1B"))
    assert school.gather("1B", 2) == ("2 of 2",)

    # Two children open Monday's link, on a device that has had Tuesday's.
    school.next_day()
    assert Medal.GOLD in school.run_relay("1A", 2, ("fox", "lion"), *school.share("1A"))[:5]
    school.run_relay("1A", 1, ("panda", "rabbit"), mondays[0], tuesdays[1])
    assert school.gather("1A", 2, 1) == ("4 of 4",)
    school.run_relay("1B", 1, ("fox", "panda"), *school.share("1B"))
    assert school.gather("1B", 1) == ("2 of 2",)

    teacher.reload()
    standings, in_words = {}, ["No medal yet", "Bronze", "Silver", "Gold"]
    for label, names in NAMES.items():
        school.turn_to(label)
        teacher.tap("csv")
        _, *rows = csv.reader(teacher.notes.downloads["tresteg.csv"].splitlines(), delimiter=";")
        assert {row[6] for row in rows} == set(names.values())
        for animal, name in names.items():
            standings[name], level = teacher.grid()[animal], school.levels[name]
            medals = [row[3] for row in rows if (row[6], row[1]) == (name, level)]
            assert [medal.replace("Not asked", "No medal yet") for medal in medals] == [
                in_words[medal] for medal in school.medals(name, level)
            ]
            teacher.open_pupil(animal).tap("rounds")
            assert [
                chip.replace("≠", "=").replace("−", "-").replace(" ", "")
                for chip in teacher.chips("rounds")
            ] == [
                f"{tried.family.part}seenas{tried.answer}"
                if tried.form is Form.COUNT
                else tried.family.written(tried.form).replace("?", str(tried.answer))
                for run in reversed(school.answered[name])
                for tried in run.tries
            ]
            teacher.close_pupil()
    once_asked = {
        "Alva": ["knows"] * 5,
        "Bo": ["knows"] * 10,
        "Cleo": ["knows", "knows", "not_yet", "knows", "knows"],
        "Dani": ["works_it_out"] * 4,
        "Elis": ["not_yet", "not_yet", "knows", "knows", "knows"],
        "Freja": ["knows"] * 4,
    }
    for name, wanted in once_asked.items():  # A child meets only a few new families at a time.
        level = school.levels[name]
        tries = (tried for run in school.answered[name] for tried in run.tries)
        asked = {level.group_of(tried.family, tried.form) for tried in tries} - {None}
        assert len(asked) >= 4
        assert standings[name] == [
            standing if group in asked else "not_asked"
            for group, standing in zip(level.groups, wanted, strict=True)
        ]
