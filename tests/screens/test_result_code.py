"""The code that turns its own pages."""

import re
from itertools import islice

import pytest

from tests.classroom import a_class, as_stored
from tests.desk import Desk, Device, walk
from tests.teacher.pages import read_pasted
from tresteg.screens.results import MOST_TURNS, page_order


def showing(size=26, lessons=4):
    desk = Desk(link="v=1&class=abc&end", device=Device(as_stored(a_class(size, lessons))))
    desk.tap("results")
    return desk


def links_in_sight(desk):
    (pages,) = desk.find("code-pages")
    return [
        n.attributes["data-code"] for n in walk(pages, "data-ahead") if "data-code" in n.attributes
    ]


def in_sight(desk):
    (code,) = read_pasted(" ".join(links_in_sight(desk)))
    assert re.findall(r"\d+", desk.text("page-number")) == [str(code.page), str(code.pages)]
    return code


def test_the_first_page_comes_first_and_stays_longest_and_every_page_comes_without_flicker():
    desk, stays, rounds = showing(), {}, set()
    first = in_sight(desk)
    assert first.page == 1 and first.pages > 4
    for _ in range(4 * first.pages):
        code = in_sight(desk)
        stays[code.page] = desk.notes.timer
        rounds |= set(code.rounds)
        assert desk.notes.timer >= 1000 / 3
        desk.wait()
        assert in_sight(desk).page != code.page
    assert sorted(stays) == list(range(1, first.pages + 1))
    assert stays.pop(1) > max(stays.values())
    assert rounds == set(desk.world.playing.stored_rounds)


@pytest.mark.parametrize("pages", [2, 3, 4, 5, 9, 17, 64, 128])
def test_however_many_pages_there_are_each_comes_before_the_turning_stops(pages):
    assert set(islice(page_order(pages), MOST_TURNS)) == set(range(pages))


def test_the_next_page_is_drawn_ahead_and_does_not_change_as_it_comes_into_sight():
    desk = showing()
    for _ in range(6):
        places = [node.attributes["data-code"] for node in desk.find("qr")]
        (before,) = links_in_sight(desk)
        desk.wait()
        ahead = 1 - places.index(before)
        assert links_in_sight(desk) == [places[ahead]]
        assert desk.find("qr")[ahead].attributes["data-code"] == places[ahead]


def test_a_tap_stops_the_turning_and_then_leads_through_every_page():
    desk = showing()
    desk.wait()
    pages, seen = in_sight(desk).pages, []
    for _ in range(pages):
        desk.tap("page")
        assert desk.notes.timer is None
        seen.append(in_sight(desk).page)
    assert seen == [*range(3, pages + 1), 1, 2]


def test_a_code_of_one_page_stands_still():
    desk = showing(1, 1)
    assert (len(desk.find("qr")), desk.notes.timer, desk.offers("page")) == (1, None, False)
