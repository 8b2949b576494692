"""The code that turns its own pages."""

import re
from itertools import islice

import pytest

from tests.classroom import a_class, as_stored
from tests.desk import ADDRESS, Desk, Device, walk
from tests.teacher.pages import read_pasted
from tresteg.saves.links import results
from tresteg.saves.links.results import result_links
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


def count_pages(desk):
    return len(list(result_links(ADDRESS, desk.world.playing, desk.world.seconds, paged=True)))


def in_sight(desk):
    (code,) = read_pasted(" ".join(links_in_sight(desk)))
    assert re.findall(r"\d+", desk.text("page-number")) == [str(code.page)]
    return code


def test_the_first_page_comes_first_and_stays_longest_and_every_page_comes_without_flicker():
    desk, stays, rounds = showing(), {}, set()
    pages = count_pages(desk)
    assert in_sight(desk).page == 1 and pages > 4
    for _ in range(4 * pages):
        code = in_sight(desk)
        stays[code.page] = desk.notes.timer
        rounds |= set(code.rounds)
        assert desk.notes.timer >= 1000 / 3
        desk.wait()
        assert in_sight(desk).page != code.page
    assert sorted(stays) == list(range(1, pages + 1))
    assert stays.pop(1) > max(stays.values())
    assert rounds == set(desk.world.playing.stored_rounds)


@pytest.mark.parametrize("pages", [2, 3, 4, 5, 9, 17, 64, 128])
def test_however_many_pages_there_are_each_comes_before_the_turning_stops(pages):
    assert set(islice(page_order(lambda most: min(most, pages)), MOST_TURNS)) == set(range(pages))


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
    pages, seen = count_pages(desk), []
    for _ in range(pages):
        desk.tap("page")
        assert desk.notes.timer is None
        seen.append(in_sight(desk).page)
    assert seen == [*range(3, pages + 1), 1, 2]


def test_a_code_of_one_page_stands_still():
    desk = showing(1, 1)
    assert (len(desk.find("qr")), desk.notes.timer, desk.offers("page")) == (1, None, False)


def test_a_code_makes_only_the_page_in_sight_and_the_next(monkeypatch):
    made = []
    monkeypatch.setattr(results, "to_letters", lambda data, _: made.append(data) or f"P{len(made)}")
    showing(lessons=6)
    assert len(made) == 2
