"""Any order, any repetition and any split between devices give the same class."""

from itertools import pairwise
from random import Random

import pytest

from tests.classroom import TERM_START, as_stored, played, school_class
from tests.desk import MemoryStorage
from tresteg.learn.animals import Animal
from tresteg.learn.help import Help
from tresteg.learn.medals import Floor, Medal
from tresteg.learn.path import Level
from tresteg.learn.rounds import Round
from tresteg.learn.thresholds import DAY
from tresteg.saves.storage.ledger import Ledger
from tresteg.school.register import Register
from tresteg.value import replace

ANIMALS = Animal.FOX, Animal.OWL, Animal.CAT


def some_facts(rng):
    """Times are few, so that they often tie."""

    def when():
        return TERM_START + rng.randrange(6) * DAY

    facts = []
    for _ in range(25):
        animal = rng.choice(ANIMALS)
        tries = [
            (card, rng.choice([10 - card] * 4 + [1]), rng.choice([0, 0, 1]))
            for card in rng.choices(range(1, 10), k=8)
        ]
        whole = played(animal, when(), tries, device=rng.randint(1, 3))
        medals = tuple(rng.choices(list(Medal), k=5))
        facts += [whole, replace(whole, tries=whole.tries[: rng.randint(1, 7)])]
        facts.append(
            rng.choice(
                [
                    replace(whole, seen=whole.when - rng.randrange(3) * DAY),
                    Ruling(when(), animal, whole.id, rng.choice([None, *ANIMALS])),
                    Choice(animal, when(), rng.choice(list(Level)), rng.choice(list(Help))),
                    Floor(animal, when(), Level.TEN, medals, when(), rng.random() < 0.5),
                    Name(animal, when(), rng.choice("ABC")),
                    Register(when(), rng.choice("XY"), frozenset(rng.sample(ANIMALS, 2))),
                    Removal(animal, when() - 2 * DAY),
                ]
            )
        )
    return facts


def all_of(ledger):
    known = ledger.classes.get("abc")
    return [fact for page in known.pages for fact in known.facts(page)] if known else []


def as_seen(merged):
    pupils = [merged.pupil(animal) for animal in ANIMALS]
    return merged.register, pupils, [(p.medals(Level.TEN), p.standings(Level.TEN)) for p in pupils]


@pytest.mark.parametrize("seed", range(40))
def test_devices_that_pass_facts_round_in_any_way_end_with_the_same_class(seed):
    rng = Random(seed)
    facts = some_facts(rng)
    devices = [Ledger(MemoryStorage(), {}, [].append) for _ in range(4)]
    for fact in rng.sample(facts, len(facts)) + rng.choices(facts, k=20):
        rng.choice(devices).add("abc", [fact])
        if rng.random() < 0.2:
            giver, taker = rng.sample(devices, 2)
            taker.add("abc", all_of(giver))
    for giver, taker in [
        *pairwise(devices),
        *((devices[-1], d) for d in devices),
    ]:
        taker.add("abc", all_of(giver))
    expected = as_seen(school_class(*facts))
    assert any(pupil.rounds for pupil in expected[1])
    assert [as_seen(device.classes["abc"]) for device in devices] == [expected] * 4


def test_the_longer_copy_of_a_round_wins_in_either_order():
    short, long = played("fox", TERM_START, [7]), played("fox", TERM_START, [7, 2])
    assert as_stored(school_class(short, long)) == as_stored(school_class(long, short))
    assert school_class(long, short).pupil(Animal.FOX).rounds == (long,)


def test_a_removal_voids_all_before_it_and_nothing_after():
    before, after = played("fox", TERM_START, [7]), played("fox", TERM_START + 1, [2])
    named = Name(Animal.FOX, TERM_START, "Alva")
    merged = school_class(before, after, named, Removal(Animal.FOX, TERM_START))
    assert (merged.pupil(Animal.FOX).rounds, merged.pupil(Animal.FOX).name) == ((after,), "")
    assert "Alva" not in str(as_stored(merged))


def test_a_round_from_the_very_second_of_a_removal_keeps_no_answers():
    gone = school_class(played("fox", TERM_START, [3]), Removal(Animal.FOX, TERM_START))
    kept = [fact for fact in gone.facts(Animal.FOX) if isinstance(fact, Round)]
    assert [tried.card for played in kept for tried in played.tries] == [0]


@pytest.mark.parametrize(("owned", "medal"), [([], Medal.GOLD), ([Ownership()], Medal.NONE)])
def test_a_links_medals_count_except_on_the_device_that_made_the_link(owned, medal):
    linked = Floor(Animal.FOX, TERM_START, Level.TEN, (Medal.GOLD,) * 5, TERM_START, True)
    assert set(school_class(linked, *owned).pupil(Animal.FOX).medals(Level.TEN)) == {medal}


@pytest.mark.parametrize(("pause", "began"), [(3600, TERM_START), (3601, TERM_START + 3601)])
def test_a_game_that_is_taken_up_after_an_hour_is_a_new_round(pause, began):
    known = school_class(played("fox", TERM_START, [3]))
    assert known.with_try(played("fox", TERM_START + pause, [4]), TERM_START).id.began == began
