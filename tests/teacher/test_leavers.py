"""Pupils leave and join while old links are still in use, and no child gets another's answers."""

import pytest

from tests.classroom import decided, played
from tests.desk import Desk
from tests.teacher.pages import NOW, Teacher, code_of, held, pages_of, teacher_of
from tresteg.learn.animals import Animal
from tresteg.learn.path import Level
from tresteg.learn.thresholds import DAY
from tresteg.school import fields

EVERYONE = " ".join(Animal)
SILVER = played("fox", NOW - DAY, [3, 7] * 4)


def relay_on(link, animal, child=None):
    """The device, after a whole relay."""
    child = child or Desk()
    child.follow(link)
    child.tap(f"animal {animal}", "computer")
    child.run_relay()
    child.tap("first")
    return child


def scan(teacher, child):
    """Gives what the scanner says."""
    child.tap("results", "copy", "close")
    teacher.paste_results(child.notes.copied[-1])
    said = teacher.text("gathered")
    teacher.tap("done")
    return said


def change(teacher, *taps):
    teacher.open("class").tap("members", *taps, "done")


def answered(teacher):
    counts = {a: sum(len(tries) for _, tries in teacher.rounds(a)) for a in teacher.names}
    return {animal: count for animal, count in counts.items() if count}


def medals(child, animal):
    return any(child.world.playing.wearing(Animal(animal)).progress.medals(Level.TEN).values())


def test_a_moved_round_stays_with_its_owner_when_the_other_pupil_is_removed():
    teacher = teacher_of(SILVER)
    teacher.rule_on("fox", "move 0", "animal owl")
    change(teacher, "remove fox", "yes")
    teacher.reload()
    assert teacher.rounds("owl") == held(SILVER)
    teacher.open("class").open_pupil("owl").tap("rounds")
    assert len(teacher.chips("rounds")) == 8


@pytest.fixture
def after_a_removal():
    """A child has played the fox on the posted link, after she removed the fox."""
    teacher = teacher_of(SILVER, decided(fields.LEVEL, Level.FIVE, "fox"))
    posted = teacher.link
    change(teacher, "remove fox", "yes")
    child = relay_on(posted, "fox")
    assert "not clear whose" in scan(teacher, child)
    return teacher, child


def test_a_removed_animal_does_not_come_back_and_the_next_child_gets_nothing_of_it(after_a_removal):
    teacher, _ = after_a_removal
    assert (list(teacher.grid()), answered(teacher)) == (["cat", "owl"], {})
    assert "12 answers Someone played as Fox on a link from before" in teacher.text("unclear")
    change(teacher, "add")
    new = teacher.pupil("panda")
    assert (new.level, new.progress.levels, teacher.offers("give 0")) == (Level.TEN, (), False)


@pytest.mark.parametrize(
    ("taps", "after"), [(["whose 0", "animal owl"], {"owl": 12}), (["nobody 0", "yes"], {})]
)
def test_she_is_asked_whose_the_answers_are_until_she_says_and_never_again(
    after_a_removal, taps, after
):
    teacher, child = after_a_removal
    teacher.tap(taps[0], "close")
    teacher.reload()
    assert (teacher.open("class").taps().count(taps[0]), answered(teacher)) == (1, {})
    teacher.tap(*taps)
    assert "not clear" not in scan(teacher, child)
    assert (teacher.find("unclear"), answered(teacher)) == ([], after)


@pytest.fixture
def reused():
    """The newcomer Adam has the fox of a full class. Also the link from before."""
    teacher = teacher_of(SILVER, decided(fields.NAME, "Alva", "fox"), animals=EVERYONE)
    posted = teacher.link
    teacher.open("class").tap("members", "remove fox", "yes", "add")
    teacher.type("name fox", "Adam")
    teacher.tap("done")
    return teacher, posted


def test_a_newcomer_on_a_leavers_animal_begins_with_nothing_also_where_the_leaver_played(reused):
    teacher, posted = reused
    child = relay_on(posted, "fox")
    assert (medals(child, "fox"), answered(teacher)) == (True, {})
    child.follow(teacher.link)
    assert not medals(child, "fox")


def test_the_newcomers_answers_on_the_old_link_are_one_tap_from_being_theirs(reused):
    teacher, posted = reused
    said = scan(teacher, relay_on(posted, "fox"))
    assert ("not clear whose" in said, "removed" in said, answered(teacher)) == (True, False, {})
    assert "It was Adam" in teacher.text("unclear")
    teacher.tap("give 0")
    assert (teacher.find("unclear"), answered(teacher)) == ([], {"fox": 12})


def test_on_the_new_link_they_are_the_newcomers_with_no_question(reused):
    teacher, _ = reused
    said = scan(teacher, relay_on(teacher.link, "fox"))
    assert ("Received: Adam" in said, "removed" in said) == (True, False)
    assert (teacher.find("unclear"), answered(teacher)) == ([], {"fox": 12})


def test_after_an_animal_is_reused_the_scanner_still_asks_for_each_page_that_it_lacks(reused):
    teacher, posted = reused
    child = relay_on(teacher.link, "fox", relay_on(posted, "fox"))
    old = [played("owl", NOW - days * DAY, [1, 2, 3] * 4) for days in range(2, 42)]
    pages = pages_of(*old, *child.world.playing.stored_rounds)
    assert len(pages) > 1
    teacher.open("class").tap("scan")
    for number, page in enumerate(pages, 1):
        teacher.scan(page)
        assert ("That device has more" in teacher.text("notice")) is (number < len(pages))
    assert answered(teacher) == {"fox": 12, "owl": 480}


def test_any_number_of_removals_reach_a_device():
    animals = list(Animal)[:6]
    teacher = teacher_of(*(played(a, NOW - DAY, [3, 7] * 4) for a in animals), animals=EVERYONE)
    child = Desk(link=teacher.link)
    assert all(medals(child, animal) for animal in animals)
    change(teacher, *(tap for animal in animals for tap in (f"remove {animal}", "yes", "add")))
    child.follow(teacher.link)
    assert [animal for animal in animals if medals(child, animal)] == []


@pytest.mark.parametrize("ruling", [["strike 0"], ["move 0", "animal owl"]])
def test_a_round_that_she_took_away_gives_no_medals_where_it_was_played(ruling):
    teacher = teacher_of()
    scan(teacher, child := relay_on(teacher.link, "fox"))
    assert medals(child, "fox")
    teacher.rule_on("fox", *ruling)
    child.follow(teacher.link)
    assert not medals(child, "fox")


def test_an_animal_that_was_never_listed_does_not_join_the_class():
    teacher = teacher_of()
    scan(teacher, relay_on("#v=1&class=abc&open=warmup&end", "pig"))
    assert "as Pig, who was not on the list" in teacher.text("unclear")
    assert list(teacher.grid()) == ["fox", "cat", "owl"]


def test_the_answers_of_a_pupil_added_on_her_other_device_wait_for_its_file():
    laptop, phone = teacher_of(), Teacher().open("class")
    laptop.unfold().tap("class-file")
    phone.open_file(laptop.notes.downloads.popitem()[1].encode())
    change(laptop, "add")
    scan(phone, relay_on(laptop.link, "panda"))
    assert "added on your other device" in phone.text("unclear")
    assert not phone.offers("nobody 0")
    laptop.open("class").unfold().tap("class-file")
    phone.open_file(laptop.notes.downloads.popitem()[1].encode())
    assert (phone.find("unclear"), answered(phone)) == ([], {"panda": 12})


def test_she_is_asked_lesson_by_lesson_the_oldest_first_and_three_at_a_time():
    teacher = teacher_of()
    teacher.paste_results(code_of(*(played("pig", NOW - n * DAY, [3] * n) for n in range(1, 5))))
    teacher.tap("done")
    assert len(teacher.find(data_unclear=True)) == 3
    teacher.tap("whose 0", "animal owl", "whose 2", "animal cat")
    assert (len(teacher.find(data_unclear=True)), answered(teacher)) == (2, {"owl": 4, "cat": 1})
