"""A wrong clock drops no answer, gives no gold early, and leaves the lessons in their order."""

import time
from itertools import product

import pytest

from tests.school.screens import (
    CLOCKS,
    DAY,
    MINUTE,
    START,
    WEEK,
    YEARS,
    Clocked,
    Hers,
    Tablet,
    Time,
)
from tests.soak import in_soak

WRONG = [name for name in CLOCKS if name != "right"]


class Room:
    """Alva is the fox, at level 6, whose four pairs one relay takes to silver."""

    def __init__(self, size=2):
        self.time = Time()
        self.her = Hers(Clocked(self.time)).make(["Alva", "Bo"], size)
        self.her.choose("fox", "level 6")

    def device(self, clock="right"):
        return Clocked(self.time, CLOCKS[clock])

    def set_her_clock(self, clock):
        self.her.device.off = CLOCKS[clock]

    def wait(self, seconds):
        self.time.now += seconds

    def lesson(self, device, link=None, knows=True, relays=1, animal="fox"):
        tablet = Tablet(link or self.her.link(), device, self.time.now)
        tablet.sums = []
        for _ in range(relays):
            tries = tablet.run(animal, misses=lambda _: not knows)
            tablet.sums.append(tuple(written for *_, written in tries))
        self.wait(10 * MINUTE)
        return tablet

    def medals(self, name="Alva"):
        return self.her.column(name, "Medal")

    def standings(self):
        return self.her.column("Alva", "Standing")

    def replace_the_fox(self):
        self.her.remove("fox")
        assert self.her.add("Nova") == "fox"


def full_room():
    """With no animal to spare, and a fox who has silver."""
    room = Room(30)
    room.her.paste(["Alva", "Bo", *(f"Kim{a}{b}" for a, b in product("abcdefg", "hijk"))])
    shared = room.device()
    room.her.gather(room.lesson(shared))
    assert room.medals() == {"Silver"}
    room.wait(DAY)
    return room, shared


@pytest.mark.parametrize("clock", WRONG)
def test_a_newcomer_on_a_reused_animal_keeps_all_answers_and_gets_none_of_the_leavers(clock):
    room, shared = full_room()
    shared.off = CLOCKS[clock]
    leavers = room.lesson(shared)
    room.her.gather(leavers)
    room.replace_the_fox()
    room.her.choose("fox", "level 6")
    tablet = room.lesson(shared, knows=False, relays=3)
    room.her.gather(tablet)
    assert room.her.counted("fox") == tablet.sums
    assert set(tablet.medals) <= {"none"} and room.medals("Nova") == {"No medal yet"}


@pytest.mark.parametrize("clock", WRONG)
def test_her_clock_at_a_removal_decides_nothing(clock):
    room, shared = full_room()
    room.set_her_clock(clock)
    room.replace_the_fox()
    tablet = room.lesson(shared, relays=3)
    room.her.gather(tablet)
    assert room.her.counted("fox") == tablet.sums
    room.set_her_clock("right")
    assert room.her.counted("fox") == tablet.sums and not room.her.questions()


def cases(*lists, quick):
    """All go to the soak but every so many."""
    return [case if n % quick == 0 else in_soak(*case) for n, case in enumerate(product(*lists))]


PAIRS = [("right", clock) for clock in WRONG] + [(clock, "right") for clock in WRONG]
# To the device itself this looks just like a week that has passed. Only her page can tell.
UNTELLABLE = "right", "week ahead"
AGES = 0, 3 * WEEK


@pytest.mark.parametrize(("clocks", "link_age", "scan_delay"), cases(PAIRS, AGES, AGES, quick=5))
def test_two_devices_in_one_hour_give_no_gold_and_a_later_lesson_does(clocks, link_age, scan_delay):
    room = Room()
    link = room.her.link()
    room.wait(link_age)
    tablets = [room.lesson(room.device(clock), link, relays=2) for clock in clocks]
    assert [set(tablet.medals) for tablet in tablets] == [{"silver"}] * 2
    room.wait(scan_delay)
    room.her.gather(*tablets)
    assert room.medals() == {"Silver"}
    assert room.her.counted("fox") == tablets[0].sums + tablets[1].sums
    room.wait(DAY)
    room.her.gather(room.lesson(room.device()))
    assert room.medals() == {"Gold"}


@pytest.mark.parametrize("clocks", PAIRS)
def test_silver_that_comes_in_a_link_is_not_gold_in_the_same_hour(clocks):
    room = Room()
    room.her.gather(room.lesson(room.device(clocks[0])))
    second = room.lesson(room.device(clocks[1]))
    room.her.gather(second)
    assert room.medals() == {"Silver"}
    assert set(second.medals) == {"silver"} or clocks == UNTELLABLE


@pytest.mark.parametrize("clocks", PAIRS)
def test_a_clock_that_is_changed_during_a_lesson_gives_no_gold(clocks):
    room = Room()
    device, link = room.device(clocks[0]), room.her.link()
    first = room.lesson(device, link)
    device.off = CLOCKS[clocks[1]]
    second = room.lesson(device, link)
    room.her.gather(second)
    assert room.her.counted("fox") == first.sums + second.sums
    assert room.medals() == {"Silver"}
    assert set(second.medals) == {"silver"} or clocks == UNTELLABLE


@pytest.mark.parametrize("clock", WRONG)
def test_her_wrong_clock_gives_no_gold_in_the_same_hour(clock):
    room = Room()
    room.her.gather(room.lesson(room.device(), animal="panda"))
    room.wait(3 * DAY)
    room.set_her_clock(clock)
    room.her.gather(room.lesson(room.device()))
    room.set_her_clock("right")
    second = room.lesson(room.device())
    room.her.gather(second)
    assert (room.medals(), set(second.medals)) == ({"Silver"}, {"silver"})


@pytest.mark.parametrize("new_links", [True, False])
@pytest.mark.parametrize("scans_each", [True, False])
@pytest.mark.parametrize("clocks", PAIRS)
def test_standing_follows_the_true_order_of_lessons(clocks, scans_each, new_links):
    room = Room()
    link, tablets = None if new_links else room.her.link(), []
    room.wait(2 * WEEK)
    for clock, knows in zip(clocks, (False, True), strict=True):
        tablets.append(room.lesson(room.device(clock), link, knows))
        if scans_each:
            room.her.gather(tablets[-1])
        room.wait(3 * DAY)
    room.wait(WEEK)
    room.her.gather(*reversed(tablets))
    assert room.standings() == {"Knows"}


@pytest.mark.parametrize("wrong_in", [0, 1])
@pytest.mark.parametrize("clock", WRONG)
def test_standing_follows_the_true_order_when_her_clock_was_wrong_for_a_lesson(clock, wrong_in):
    room = Room()
    room.her.gather(room.lesson(room.device(), animal="panda"))
    for lesson, knows in enumerate((False, True)):
        room.wait(3 * DAY)
        room.set_her_clock(clock if lesson == wrong_in else "right")
        room.her.gather(room.lesson(room.device(), knows=knows))
    assert room.standings() == {"Knows"}


@pytest.mark.parametrize("new_links", [True, False])
@pytest.mark.parametrize("clock", YEARS)
def test_a_clock_that_starts_anew_each_day_does_not_leave_one_who_knows_at_not_yet(
    clock, new_links
):
    room = Room()
    device, link = room.device(clock), None if new_links else room.her.link()
    for knows in (False, True):
        room.her.gather(room.lesson(device, link, knows))
        room.wait(3 * DAY)
        device.off -= 3 * DAY
    assert room.standings() == {"Knows"}


def test_her_clock_at_2040_does_not_misdate_the_first_lesson():
    room = Room()
    first = room.lesson(room.device(), knows=False)
    room.set_her_clock("2040")
    room.her.gather(first)
    assert room.her.column("Alva", "Last date") == {time.strftime("%F", time.localtime(START))}


def test_her_clock_a_week_behind_and_a_device_at_2040_give_no_gold_in_the_same_hour():
    room = Room()
    room.her.gather(room.lesson(room.device(), animal="panda"))
    room.wait(3 * DAY)
    link = room.her.link()
    room.set_her_clock("week behind")
    room.her.gather(*[room.lesson(room.device(clock), link) for clock in ("2040", "right")])
    assert room.medals() == {"Silver"}
