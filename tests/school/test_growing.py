"""What is kept up answer by answer must be what reading everything afresh gives."""

from random import Random

import pytest

from tests.classroom import TERM_START, a_class, as_stored, id_of, played, tried
from tresteg.learn.lessons import dated
from tresteg.learn.medals import Ascent, medals_of
from tresteg.learn.path import Level
from tresteg.learn.rounds import RoundKind
from tresteg.learn.standing import latest_lessons, lessons_in
from tresteg.learn.thresholds import DAY, HOUR
from tresteg.saves.formats import facts as facts_format
from tresteg.saves.formats.facts import joined_sections, read_section, write_section
from tresteg.saves.links.holdings import Holdings
from tresteg.saves.storage.ledger import key_of
from tresteg.school import pupil as pupil_module
from tresteg.school.contents import contents_of, newest_first
from tresteg.school.merging import merged
from tresteg.school.recording import NewTry, round_with
from tresteg.school.school_class import SchoolClass

FOX = id_of("fox")
STEPS = *[5] * 30, 600, HOUR, 3 * DAY, 3 * DAY


def answering(seed, steps):
    """The class after each of many answers, given on two devices."""
    rng, made = Random(seed), a_class(2, 4, class_id=f"grown{seed}-{len(steps)}")
    text, now, numbers = (
        as_stored(made)[key_of(made.id, FOX)],
        TERM_START + 30 * DAY,
        iter(range(900, 9000)),
    )
    for _ in range(150):
        now, card = max(now + rng.choice(steps), 0), rng.randint(1, 9)
        answer = tried("10", card, rng.choice([None] * 6 + [1]), rng.choice([0, 0, 0, 1]))
        new = NewTry(FOX, RoundKind.RELAY, Level.TEN, answer, rng.random() < 0.1)
        grown = round_with(made, new, 77 + (rng.random() < 0.05), now, lambda: next(numbers))
        wanted = merged([*made.facts(FOX), grown])
        text = joined_sections(text, write_section([grown]))
        made = SchoolClass(made.id, {**made.sections, FOX: read_section(text).facts})
        yield made, text, wanted


@pytest.mark.parametrize("seed", range(3))
def test_each_answer_leaves_all_as_a_fresh_reading_would_whatever_the_clock_does(seed):
    for made, text, wanted in answering(seed, (*STEPS, -2 * DAY, -TERM_START, 2000 * DAY)):
        assert (made.facts(FOX), text) == (wanted, write_section(wanted))
        assert made.contents(FOX).rounds == tuple(sorted(wanted, key=newest_first))
        assert made.contents(FOX).answers == sum(len(one.tries) for one in wanted)
        assert Holdings.of(made) == Holdings.of(
            SchoolClass(f"afresh{len(text)}{seed}", made.sections)
        )
        progress, rounds = made.progress(FOX), dated(wanted, {})
        assert progress.rounds == tuple(rounds)
        assert progress.medals(Level.TEN) == Ascent(Level.TEN, ()).through(rounds).medals
        assert list(latest_lessons(rounds)) == lessons_in(rounds)[::-1]


def test_an_answer_neither_reads_nor_dates_the_earlier_rounds_again(monkeypatch):
    answers = answering(0, STEPS)
    next(answers)[0].progress(FOX)
    sizes, read = [], facts_format._read
    monkeypatch.setattr(pupil_module, "dated", lambda *_: pytest.fail("all were dated again"))
    monkeypatch.setattr(
        facts_format, "_read", lambda text: sizes.append(text.count("\n")) or read(text)
    )
    assert [made.progress(FOX) for made, _, _ in answers][-1].rounds
    assert set(sizes) == {0}


def test_the_medals_of_an_earlier_day_are_known_without_going_through_the_rounds(monkeypatch):
    rounds = a_class(2, 14).progress(FOX).rounds
    earlier = [Ascent(Level.TEN, ()).through(rounds[:n]).medals for n in range(1, len(rounds))]
    assert len({tuple(medals.values()) for medals in earlier}) > 5
    medals_of(Level.TEN, rounds, ())
    monkeypatch.setattr(Ascent, "through", lambda *_: pytest.fail("they were gone through again"))
    assert [medals_of(Level.TEN, rounds[:n], ()) for n in range(1, len(rounds))] == earlier


def test_a_section_is_sorted_out_once_whoever_asks_for_it():
    made = a_class(2, 3, class_id="once")
    assert contents_of("another key", made.facts(FOX)) is made.contents(FOX)


def test_a_round_joined_to_an_empty_section_leaves_no_empty_line():
    text = write_section([played("fox", TERM_START, [3])])
    assert joined_sections("", text) == text


def test_rounds_from_before_they_were_numbered_keep_their_order_when_the_clock_is_put_back():
    first = played("fox", TERM_START + DAY, [3], number=2)
    second = played("fox", TERM_START + DAY + 300, [3], number=1)
    after = played("fox", TERM_START, [3])
    rounds = dated([after, second, first], {})
    assert [one.id for one in rounds] == [first.id, second.id, after.id]
    assert list(latest_lessons(rounds)) == lessons_in(rounds)[::-1]
