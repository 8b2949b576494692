"""Her laptop and her phone, each changed without the other."""

import pytest

from tests.school.screens import CLOCKS, DAY, Clocked, Hers, Tablet, Time
from tests.soak import in_soak


@pytest.fixture(params=["week behind", in_soak("right"), in_soak("2040")])
def both(request):
    time = Time()
    laptop = Hers(Clocked(time)).make(["Alva", "Bo", "Cleo"])
    phone = Hers(Clocked(time, CLOCKS[request.param]), seed=2)
    phone.open_file(laptop.file())
    return laptop, phone


@pytest.fixture(params=["laptop first", "phone first", "at once"])
def merge(request, both):
    def merging():
        first, second = reversed(both) if request.param == "phone first" else both
        early = second.file()
        second.open_file(first.file())
        told = second.text("notice")
        first.open_file(early if request.param == "at once" else second.file())
        return told

    return merging


def test_a_removal_and_a_newcomer_outlive_a_new_label_on_the_other(both, merge):
    laptop, phone = both
    laptop.remove("panda")
    animal = laptop.add("Dani")
    phone.write("label", "2A")
    merge()
    for her in both:
        assert her.members() == {"fox": "Alva", "lion": "Cleo", animal: "Dani"}
        assert her.label() == "2A"


def test_a_level_on_one_and_the_wait_on_the_other_both_hold(both, merge):
    laptop, phone = both
    laptop.choose("fox", "level 6")
    phone.choose("fox", "wait-longer")
    merge()
    assert [her.choices("fox") for her in both] == [("6", True)] * 2


def test_a_choice_overrules_the_one_that_it_was_made_after(both, merge):
    for her, level in zip((*both, *both), "6789", strict=True):
        her.choose("fox", f"level {level}")
        merge()
        assert [her.choices("fox")[0] for her in both] == [level] * 2


def test_two_newcomers_who_were_given_one_animal_keep_their_own_answers(both, merge):
    time, sums, tablets = both[0].device.true, {}, []
    for seed, (her, name) in enumerate(zip(both, ("Dani", "Elis"), strict=True)):
        assert her.add(name) == "rabbit"
        tablets.append(Tablet(her.link(), Clocked(time), seed))
        sums[name] = [tuple(written for *_, written in tablets[-1].run("rabbit"))]
    time.now += DAY
    both[0].gather(*tablets)
    assert both[0].counted("rabbit") == sums["Dani"] != sums["Elis"]
    assert "needs a new bib" in merge()
    assert both[0].members() == both[1].members()
    for her in both:
        animals = {name: animal for animal, name in her.members().items()}
        assert {name: her.counted(animals[name]) for name in sums} == sums
        assert not her.questions()
