"""The pictures of amounts show the right number of everything, at every level."""

import re
from xml.etree import ElementTree

import pytest

from tresteg.art import cards
from tresteg.art.amounts import Look, amount, fingers, pictures
from tresteg.art.dice import counted_die, counters, die
from tresteg.art.structure import part_whole
from tresteg.art.svg import BLUE, EDGE, INK, ORANGE, WHITE, WRONG
from tresteg.learn.path import Level
from tresteg.play.chance import deal


def shapes(picture, tag, **attributes):
    found = ElementTree.fromstring(picture).iter(tag)
    return [shape for shape in found if attributes.items() <= shape.attrib.items()]


def corners(picture, fill):
    """Where each counter or each one begins. A rod is ten."""
    dots = [(float(c.get("cx")), float(c.get("cy"))) for c in shapes(picture, "circle", fill=fill)]
    for rod in shapes(picture, "rect", fill=fill):
        dots += [(float(rod.get("x")) + 10 * n, float(rod.get("y"))) for n in range(10)]
    for ones in shapes(picture, "path", fill=fill):
        dots += [(float(x), float(y)) for x, y in re.findall(r"M([\d.]+) ([\d.]+)", ones.get("d"))]
    return dots


def numerals(picture):
    return [shape.text for shape in shapes(picture, "text")]


@pytest.mark.parametrize("level", Level)
def test_a_card_and_its_friend_fill_the_frame_each_in_its_own_colour(level):
    for card in level.pile.cards:
        friend = level.pile.target - card
        for look in (Look.PLAIN, Look.DROPPING, Look.JOINING):
            picture = amount(level.pile.target, card, friend, look)
            first, second = corners(picture, BLUE), corners(picture, ORANGE)
            assert (len(first), len(second)) == (card, friend)
            assert len({*first, *second}) == level.pile.target
            assert not shapes(picture, "path", stroke=WRONG)


@pytest.mark.parametrize(
    ("target", "rows"),
    [(5, [5]), (6, [5, 1]), (7, [5, 2]), (8, [5, 3]), (9, [5, 4]), (10, [5, 5]), (20, [10, 10])],
)
def test_a_frame_has_as_many_cells_as_its_target_in_fives(target, rows):
    tops = [y for _, y in corners(amount(target, 0), WHITE)]
    assert [tops.count(top) for top in sorted(set(tops))] == rows


@pytest.mark.parametrize("whole", [2, 5, 10, 20, 100])
@pytest.mark.parametrize("is_asked", [False, True])
def test_the_bars_of_a_whole_and_its_parts_are_true_to_size(whole, is_asked):
    for first in range(whole + 1):
        second = whole - first
        picture = part_whole(whole, first, None if is_asked else second)
        full, *bars = (float(bar.get("width")) for bar in shapes(picture, "rect"))
        wanted = [full * part / whole for part in (first, second) if part]
        assert bars == pytest.approx(wanted, abs=2.01) and min(bars) > 0
        assert numerals(picture) == [str(whole), str(first), "?" if is_asked else str(second)]


@pytest.mark.parametrize(("number", "rods"), [(9, 0), (30, 3), (35, 3), (99, 9)])
def test_at_a_hundred_the_tens_are_rods(number, rods):
    assert len(shapes(amount(100, number), "rect", fill=BLUE)) == rods


@pytest.mark.parametrize("level", Level)
def test_too_many_spill_over_beside_the_frame_and_stay_in_the_picture(level):
    most, target = level.pile.cards[-1], level.pile.target
    picture = amount(target, most, most, Look.DROPPING)
    frame = float(ElementTree.fromstring(amount(target, 0)).get("viewBox").split()[2])
    _, _, width, height = map(float, ElementTree.fromstring(picture).get("viewBox").split())
    dots = corners(picture, ORANGE)
    assert len(set(dots)) == most
    assert sum(x > frame for x, _ in dots) == 2 * most - target
    assert all(x + 8 < width and y + 8 < height for x, y in dots)


@pytest.mark.parametrize("level", Level)
def test_counting_ends_on_the_answer(level):
    for card in set(level.pile.cards) - {0, level.pile.target}:
        for look, answer in ((Look.COUNT_EMPTY, level.pile.target - card), (Look.COUNT_FULL, card)):
            counted = [*map(int, numerals(amount(level.pile.target, card, 0, look)))]
            assert counted[-1] == answer
            assert level.pile.target > 20 or counted == list(range(1, answer + 1))


def test_fingers_go_with_five_alone_and_never_give_away_what_is_covered():
    for up in range(6):
        assert len(corners(fingers(up), BLUE)) == up
        assert pictures(5, up) == (fingers(up), amount(5, up))
    assert len(pictures(6, 2)) == len(pictures(5, 2, 0, Look.COVERED)) == 1


@pytest.mark.parametrize("level", Level)
def test_friends_share_a_colour_and_a_pattern_that_no_other_pair_has(level):
    dealt = deal(lambda count: count // 2, level)
    deck, bands = cards.Deck.of(dealt, colours=True, frames=True), {}
    for card in dealt.pile:
        (mark,) = shapes(cards.card(deck, card), "g", **{"class": "friend-mark"})
        band = mark[0].get("fill"), mark[1].get("d")
        assert bands.setdefault(min(card, dealt.target - card), band) == band
        assert numerals(cards.card(deck, card)) == [str(card)]
    assert all(len(set(part)) == len(bands) for part in zip(*bands.values(), strict=True))


@pytest.mark.parametrize("face", range(1, 7))
def test_a_die_shows_pips_and_no_numeral_until_it_is_counted(face):
    assert (len(set(corners(die(face), INK))), numerals(die(face))) == (face, [])
    assert numerals(counted_die(face)) == [str(n) for n in range(1, face + 1)]


@pytest.mark.parametrize(
    ("terms", "left", "crosses"),
    [((5, 3), 8, 0), ((5, -3, 1), 3, 3), ((3, -3), 0, 3), ((3, -5), 0, 5), ((6, 6, 6), 18, 0)],
)
def test_a_sums_counters_cross_out_what_is_taken_away(terms, left, crosses):
    picture = counters(terms)
    assert len(shapes(picture, "circle")) - len(shapes(picture, "circle", fill=EDGE)) == left
    assert len(shapes(picture, "path", stroke=WRONG)) == crosses
