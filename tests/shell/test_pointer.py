"""Pointer events at a real table, with a stand-in for the little that they ask of a browser."""

import json
import runpy
import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

import tresteg
from tests import in_play as at
from tests.desk import desk_at
from tresteg.saves.formats import game as game_format


@pytest.fixture
def desk():
    return desk_at("A", *at.THREE_CARDS, "roll 5 3")


@pytest.fixture
def press(desk, monkeypatch):
    js = Mock()
    js.performance.now.return_value = 0
    monkeypatch.setitem(sys.modules, "pyscript", Mock(window=js, document=js.document))
    monkeypatch.setitem(sys.modules, "pyscript.ffi", Mock())
    module = runpy.run_path(f"{tresteg.__path__[0]}/shell/browser/pointer.py")
    pointer = module["Pointer"](desk.runtime, lambda listener: listener)

    def element(name):
        attributes = desk.find(data_tap=name)[0].attributes
        found = Mock(getAttribute=attributes.get, getAttributeNames=attributes.keys)
        found.closest.return_value, found.matches.return_value = found, False
        return found

    def press(name, width=30, slide=0, onto=None, after=1500):
        js.performance.now.return_value += after
        js.document.elementFromPoint.return_value = element(onto or name)
        event = SimpleNamespace(pointerId=1, pointerType="touch", clientX=0, clientY=0)
        event.target, event.width, event.height = element(name), width, width
        pointer.down(event)
        event.clientX = slide
        pointer.up(event)

    return press


@pytest.mark.parametrize(("width", "chosen"), [(83, ["card 0"]), (129, ["card 0"]), (230, [])])
def test_a_flat_finger_taps_and_a_palm_does_not(desk, press, width, chosen):
    press("card 0", width)
    assert desk.taps(aria_pressed="true") == chosen


def test_a_slip_on_the_second_card_keeps_the_first(desk, press):
    press("card 0")
    press("card 1", slide=14)
    assert desk.actions[-1] == "pair 3 7"


@pytest.mark.parametrize("onto", ["square b2", "square a3"])
def test_a_slip_over_a_pieces_edge_only_picks_it_up(desk, press, onto):
    saved = desk.stored("game")
    press("square a2", slide=20, onto=onto)
    assert (desk.taps(aria_pressed="true"), desk.stored("game")) == (["square a2"], saved)


def test_a_drag_of_one_square_steps(desk, press):
    press("square a2", slide=68, onto="square b2")
    assert desk.actions[-1] == "move a2 b2 5"


def test_a_double_tap_on_a_taken_square_keeps_the_piece_in_hand(desk, press):
    desk.tap("pause", "first")
    before = at.turns(*at.ONE_CARD, "roll 2 6, move start b1 2", "roll 2 5")
    desk.device.storage["game"] = json.dumps(game_format.to_json(at.game_after("A", before)))
    desk.tap("resume")
    press("square a2")
    press("square b1")
    press("square b1", after=150)
    assert desk.told == ["slip.taken"]
    press("square b2")
    assert desk.actions[-1] == "move a2 b2 5"
