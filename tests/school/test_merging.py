"""Any order, any repetition and any split between devices give the same class."""

from itertools import pairwise
from random import Random

import pytest

from tests.classroom import (
    TERM_START,
    as_stored,
    decided,
    id_of,
    listed,
    played,
    school_class,
    tried,
)
from tests.desk import MemoryStorage
from tresteg.learn.animals import Animal
from tresteg.learn.help import Help
from tresteg.learn.lessons import Correction
from tresteg.learn.medals import Floor, Medal
from tresteg.learn.path import Level
from tresteg.learn.rounds import RoundKind
from tresteg.learn.thresholds import DAY, LONGEST_ROUND
from tresteg.saves.storage import ledger
from tresteg.saves.storage.mirror import Mirror
from tresteg.school import fields, membership
from tresteg.school.facts import SealedRound, Unread
from tresteg.school.recording import NewTry, round_with
from tresteg.school.roster import Entry, Roster
from tresteg.value import replace

ANIMALS = "fox", "owl", "cat"
FOX, OWL, CAT = IDS = tuple(map(id_of, ANIMALS))


def some_parcels(rng):
    """Facts as they travel: a ruling comes with its round. Counters are few, so they often tie."""

    def when():
        return TERM_START + rng.randrange(6) * DAY

    def about(field, value, subject=None):
        return field.to(value, rng.randint(2, 5), subject)

    parcels = [listed(ANIMALS)]
    for _ in range(25):
        animal = rng.choice(ANIMALS)
        pupil = id_of(animal)
        tries = [
            (card, rng.choice([10 - card] * 4 + [1]), rng.choice([0, 0, 1]))
            for card in rng.choices(range(1, 10), k=8)
        ]
        kind = rng.choice([RoundKind.RELAY] * 4 + [RoundKind.SINGLE])
        whole = played(animal, when(), tries, kind=kind, device=len(parcels))
        medals = tuple(rng.choices(list(Medal), k=5))
        entries = (Entry(pupil, Animal(animal), Level.TEN, medals=medals),)
        rulings = [
            about(fields.CORRECTED, Correction(when(), when()), whole.id),
            about(fields.STRUCK, rng.random() < 0.5, whole.id),
            about(fields.OWNER, rng.choice(IDS), whole.id),
            about(fields.ERASED, pupil, whole.id),
        ]
        others = [
            about(fields.LEVEL, rng.choice(list(Level)), pupil),
            about(fields.HELP, rng.choice(list(Help)), pupil),
            about(fields.NAME, rng.choice("ABC"), pupil),
            about(fields.ANIMAL, Animal(rng.choice(ANIMALS)), pupil),
            about(fields.FORGOTTEN, when() - DAY, pupil),
            about(fields.REMOVED, True, CAT),
            about(fields.LABEL, rng.choice("XY")),
            about(fields.SHOWS_MEDALS, rng.random() < 0.5),
            Floor(pupil, Level.TEN, medals, when()),
            Roster((rng.randint(1, 2), 0), rng.choice("XY"), entries),
            Unread(bytes([99, rng.randrange(3)])),
        ]
        parcels += [[whole], [replace(whole, tries=whole.tries[: rng.randint(1, 7)])]]
        parcels += ([whole, ruling] for ruling in rng.sample(rulings, rng.randint(0, 2)))
        parcels += ([fact] for fact in rng.sample(others, 2))
    return parcels


def merged(*parcels):
    return school_class(*(fact for parcel in parcels for fact in parcel)).all_facts


@pytest.mark.parametrize("seed", range(40))
def test_merging_is_commutative_associative_and_idempotent(seed):
    rng = Random(seed)
    parcels = some_parcels(rng)
    a, b, c = (merged(*rng.sample(parcels, len(parcels) // 2)) for _ in range(3))
    assert a != b and merged(a, b) == merged(b, a)
    assert merged(merged(a, b), c) == merged(a, merged(b, c)) == merged(merged(a, c), b)
    assert merged(a, a) == a and merged(merged(a, b), b) == merged(a, b)


def new_ledger():
    return ledger.Ledger(Mirror(MemoryStorage(), [].append, ledger.merge, lambda: 1, 1), 1)


def all_of(device):
    return device.classes["abc"].all_facts if device.classes else ()


@pytest.mark.parametrize("seed", range(20))
def test_devices_that_pass_facts_round_in_any_way_end_with_the_same_class(seed):
    rng = Random(seed)
    parcels, devices = some_parcels(rng), [new_ledger() for _ in range(4)]
    for parcel in rng.sample(parcels, len(parcels)) + rng.choices(parcels, k=20):
        rng.choice(devices).add("abc", parcel)
        if rng.random() < 0.2:
            giver, taker = rng.sample(devices, 2)
            taker.add("abc", all_of(giver))
    for giver, taker in [*pairwise(devices), *((devices[-1], d) for d in devices)]:
        taker.add("abc", all_of(giver))
    expected = school_class(*merged(*parcels))
    assert any(pupil.progress.rounds for pupil in expected.pupils)
    for device in devices:
        assert all_of(device) == expected.all_facts
        assert device.classes["abc"].pupils == expected.pupils


def test_the_longer_copy_of_a_round_wins_in_either_order():
    short, long = played("fox", TERM_START, [7]), played("fox", TERM_START, [7, 2])
    assert as_stored(school_class(short, long)) == as_stored(school_class(long, short))
    assert [*school_class(long, short).stored_rounds] == [long]


def test_a_later_removal_does_not_forget_less_than_an_earlier_one():
    floor = Floor(FOX, Level.TEN, (Medal.GOLD,) * 5, TERM_START)
    more, less = (fields.FORGOTTEN.to(TERM_START - n, 2 + n, FOX) for n in (0, 1))
    assert merged([floor, less], [more]) == merged(merged([floor, more]), [less]) == {more}


def without_the_fox(*facts):
    before = school_class(*listed(ANIMALS), *facts)
    return before.with_facts(*membership.removing(before, before.pupil(FOX)))


def test_a_removal_erases_the_name_and_the_answers_also_when_they_come_again():
    held = played("fox", TERM_START, [7]), decided(fields.NAME, "Alva", "fox", counter=99)
    gone = without_the_fox(*held).with_facts(*held)
    assert gone.pupil(FOX) is None and "Alva" not in repr(gone.all_facts)
    assert [*gone.stored_rounds] == [SealedRound(held[0].id, 1)]


@pytest.mark.parametrize("when", [0, TERM_START - DAY, TERM_START + DAY])
def test_a_removal_erases_no_round_that_she_had_not_seen_whatever_its_date(when):
    unseen = played("fox", when, [2], device=2)
    assert unseen in without_the_fox(played("fox", TERM_START, [7])).with_facts(unseen).all_facts


def test_a_round_that_her_other_device_has_moved_outlives_the_removal():
    won = played("fox", TERM_START, [7])
    both = without_the_fox(won).with_facts(won, fields.OWNER.to(OWL, 2, won.id))
    assert [kept.tries for kept in both.progress(OWL).rounds] == [won.tries]


def test_a_round_that_each_device_erased_as_another_pupils_does_not_come_back():
    won = played("fox", TERM_START, [7])
    moved = fields.OWNER.to(OWL, 2, won.id), fields.ERASED.to(OWL, 3, won.id)
    both = school_class(*moved, fields.ERASED.to(FOX, 4, won.id), won)
    assert [*both.stored_rounds] == [SealedRound(won.id, 1)]


@pytest.mark.parametrize(("own", "medal"), [([], Medal.GOLD), (listed(["fox"]), Medal.NONE)])
def test_a_links_medals_count_except_on_the_device_that_made_the_link(own, medal):
    entry = Entry(FOX, Animal.FOX, Level.TEN, medals=(Medal.GOLD,) * 5)
    linked = school_class(Roster((1, 0), "1A", (entry,), TERM_START, TERM_START), *own)
    assert set(linked.progress(FOX).medals(Level.TEN).values()) == {medal}


@pytest.mark.parametrize(("pause", "tries"), [(LONGEST_ROUND, 2), (LONGEST_ROUND + 1, 1), (-1, 1)])
def test_a_game_that_is_taken_up_after_long_is_a_new_round(pause, tries):
    first = played("fox", TERM_START, [3], number=20)
    new = NewTry(FOX, first.kind, first.level, tried("10", 4), is_first=False)
    kept = round_with(school_class(first), new, 1, TERM_START + pause, lambda: 21)
    assert (len(kept.tries), kept.id == first.id) == (tries, tries == 2)
