"""Two classes share three devices for three lessons, and their teacher has a fourth."""

import csv
import json
from collections import defaultdict

from playwright.sync_api import expect

from tests.classroom import played
from tests.e2e.pictures import read_qr_code
from tresteg.learn.medals import Medal, medals_of
from tresteg.learn.path import Level
from tresteg.learn.thresholds import DAY
from tresteg.rules import Side
from tresteg.saves.formats import relay

# From a Monday morning, so that no midnight falls within the test.
CALENDAR = """{
    const real = Date.now, ahead = new Date(2026, 8, 7, 9) - real();
    window.day = 0;
    Date.now = () => real() + ahead + day * 86400000;
}"""
EACH = """(rows, [inner, name]) => rows.map((row) => [...row.querySelectorAll(inner)].map(
    (found) => name ? found.dataset[name] : found.textContent
))"""
NAMES = {
    "1A": {"fox": "Alva", "panda": "Bo", "lion": "Cleo", "rabbit": "Dani"},
    "1B": {"fox": "Elis", "panda": "Freja"},
}
# The others know every pair.
MISSES = {"Cleo": (3, 7), "Elis": (1, 9, 2, 8)}
WANTS_THE_PICTURE = {"Dani"}


def each(player, rows, inner, name=None):
    return player.page.eval_on_selector_all(rows, EACH, [inner, name])


class School:
    """Does what the teacher and the children do, and keeps its own record of it."""

    def __init__(self, start):
        self.teacher = start(script=CALENDAR, permissions=["clipboard-read"])
        self.devices = [start(script=CALENDAR, hand=hand) for hand in ("mouse", "touch", "mouse")]
        self.day, self.levels = 0, defaultdict(lambda: Level.TEN)
        self.answered, self.gathered = defaultdict(list), defaultdict(list)
        self.on_device = defaultdict(list)
        self.teacher.enter_teachers_page()

    def next_day(self):
        self.day += 1
        for player in (self.teacher, *self.devices):
            player.page.evaluate("day++")

    def make_class(self, label):
        teacher = self.teacher
        teacher.type("label", label)
        teacher.tap(*["size -1"] * (26 - len(NAMES[label])), "make", "members")
        teacher.type("names", "\n".join(NAMES[label].values()))
        teacher.tap("names", "done")

    def turn_to(self, label):
        self.teacher.page.get_by_role("button", name=label, exact=True).click()

    def set_level(self, label, animal, level):
        self.turn_to(label)
        self.teacher.tap(f"pupil {animal}", f"level {level}", "close")
        self.levels[NAMES[label][animal]] = Level(level)

    def medals(self, name, level):
        rounds = sorted(self.gathered[name], key=lambda played: played.when)
        return medals_of(level, [played for played in rounds if played.level is level], ())

    def share(self, label):
        """The link, and the level and medals that each child is to meet by it."""
        self.turn_to(label)
        self.teacher.tap("tab link", "copy", "tab class")
        link = self.teacher.page.evaluate("navigator.clipboard.readText()")
        assert not any(name in link for name in NAMES[label].values())
        levels = {name: self.levels[name] for name in NAMES[label].values()}
        return link, {name: (level, self.medals(name, level)) for name, level in levels.items()}

    def run_relay(self, label, number, animals, link, due):
        device, names = self.devices[number], [NAMES[label][animal] for animal in animals]
        device.page.goto(link)
        expect(device.page.locator(".class-label")).to_have_text(label)
        expect(device.page.locator(".animals button")).to_have_count(len(NAMES[label]))
        device.tap(*(f"animal {animal}" for animal in animals))
        begun = relay.from_json(json.loads(device.stored("relay")))
        met = [(begun.entrant(side).level, begun.medals[side]) for side in Side]
        assert met == [due[name] for name in names]

        tries = {name: [] for name in names}
        for name in names * 12:
            tries[name].append(self._answer(device, name, due[name][0]))
        won = each(device, ".won-row", "[data-medal]", "medal")
        for animal, name, medals in zip(animals, names, won, strict=True):
            level, before = due[name]
            assert all(Medal[now.upper()] >= old for now, old in zip(medals, before, strict=True))
            run = played(animal, self.day * DAY + DAY // 2, tries[name], level)
            self.answered[name].append(run)
            self.on_device[label, number].append((name, run))
        return won

    @staticmethod
    def _answer(device, name, level):
        question = device.question
        assert question.target == level.target
        answer, shown = question.solution, name in WANTS_THE_PICTURE or not question.wait
        if name in WANTS_THE_PICTURE:
            device.tap("help")
        if question.card in MISSES.get(name, ()):
            device.tap(f"answer {(answer := 5)}", "hurry")
        device.tap(f"answer {question.solution}", "hurry")
        return question.card, answer, int(shown)

    def gather(self, label, *numbers):
        """Gives the scanner's count and those whom it misses."""
        teacher = self.teacher
        self.turn_to(label)
        teacher.tap("scan")
        for number in numbers:
            device = self.devices[number]
            device.tap("results")
            teacher.type("results", read_qr_code(device.with_codes().screenshot()))
            device.tap("close")
            teacher.tap("add")
            for name, run in self.on_device.pop((label, number)):
                self.gathered[name].append(run)
        told = teacher.text("gathered .count"), *each(teacher, ".gathered", ".missing li > span")[0]
        teacher.tap("done")
        return told


def test_three_lessons_on_shuffled_devices_reach_her_page_and_each_child_again(start_held):
    school = School(start_held)
    teacher = school.teacher
    school.make_class("1A")
    teacher.tap("new-class")
    school.make_class("1B")
    school.set_level("1A", "rabbit", "5")
    school.set_level("1B", "panda", "7")

    mondays = school.share("1A")
    school.run_relay("1A", 0, ("fox", "panda"), *mondays)
    school.run_relay("1A", 1, ("lion", "rabbit"), *mondays)
    assert school.gather("1A", 0, 1) == ("4 av 4",)
    school.run_relay("1B", 0, ("fox", "panda"), *school.share("1B"))
    assert school.gather("1B", 0) == ("2 av 2",)

    # The bell rings before she has come to the third device.
    school.next_day()
    school.set_level("1A", "panda", "20")
    tuesdays = school.share("1A")
    assert Medal.SILVER in tuesdays[1]["Alva"][1]
    school.run_relay("1A", 1, ("lion", "fox"), *tuesdays)
    school.run_relay("1A", 2, ("rabbit", "panda"), *tuesdays)
    assert school.gather("1A", 1) == ("2 av 4", "Bo", "Dani")
    school.run_relay("1B", 2, ("panda", "fox"), *school.share("1B"))
    assert school.gather("1B", 2) == ("2 av 2",)

    # Two children open Monday's link, on a device that has had Tuesday's.
    school.next_day()
    alvas, _ = school.run_relay("1A", 2, ("fox", "lion"), *school.share("1A"))
    assert "gold" in alvas
    school.run_relay("1A", 1, ("panda", "rabbit"), mondays[0], tuesdays[1])
    assert school.gather("1A", 2, 1) == ("4 av 4",)
    school.run_relay("1B", 1, ("fox", "panda"), *school.share("1B"))
    assert school.gather("1B", 1) == ("2 av 2",)

    teacher.reload()
    teacher.enter_teachers_page()
    standings = {}
    for label, names in NAMES.items():
        school.turn_to(label)
        text = teacher.download("csv").read_text("utf-8-sig")
        _, *rows = csv.reader(text.splitlines(), delimiter=";")
        assert {row[6] for row in rows} == set(names.values())
        for animal, name in names.items():
            (standings[name],) = each(teacher, f"tr[data-animal={animal}]", "td", "standing")
            level = school.levels[name]
            in_words = ["Ingen medalj än", "Brons", "Silver", "Guld"]
            assert [row[3] for row in rows if (row[6], row[1]) == (name, level)] == [
                in_words[medal] for medal in school.medals(name, level)
            ]
            teacher.tap(f"pupil {animal}")
            assert each(teacher, ".rounds li", ".chip") == [
                [f"{tried.card} + {tried.answer}" for tried in run.tries]
                for run in reversed(school.answered[name])
            ]
            teacher.tap("close")
    assert standings == {
        "Alva": ["knows"] * 5,
        "Bo": ["knows"] * 10,
        "Cleo": ["knows", "knows", "not_yet", "knows", "knows"],
        "Dani": ["works_it_out"] * 3,
        "Elis": ["not_yet", "not_yet", "knows", "knows", "knows"],
        "Freja": ["knows"] * 4,
    }
