"""The locker that keeps a child's medals, cups and map from the classmates."""

import re

import pytest

from tests.classroom import decided, played, secret_of
from tests.desk import Desk, Device, walk
from tests.screens.test_season import CARDS, GOES_ON, cups_shown
from tests.teacher.pages import NOW, read_pasted, teacher_of
from tresteg.art.medals import medal
from tresteg.learn.animals import Animal
from tresteg.learn.medals import Medal
from tresteg.learn.rounds import Round
from tresteg.learn.thresholds import DAY
from tresteg.message import Escape
from tresteg.school import fields
from tresteg.school.locker import SECRETS
from tresteg.ui.effects import Tune

FOXS, OWLS = secret_of("fox"), secret_of("owl")
WRONG = [secret for secret in SECRETS if secret != FOXS]
# Both won the cup of 10 in their latest lesson.
GOLD = [played(a, NOW - days * DAY, CARDS * 4) for a in ("fox", "owl") for days in (3, 1)]


def her_page(*facts, opening="lesson", lockers=True):
    teacher = teacher_of(*facts, decided(fields.LOCKERS, lockers))
    teacher.open("link").tap(f"open {opening}")
    return teacher


class Classmate(Desk):
    """Notes each screen that shows a medal, a cup or a map, or speaks of one."""

    def __init__(self, link):
        self.seen_on, device = set(), Device()
        device.time += DAY * 1000
        super().__init__(link=link, device=device)

    def _check(self):
        super()._check()
        nodes = list(walk(self.notes.tree))
        named = (n.attributes.get(key, "") for n in nodes for key in ("aria-label", "title"))
        words = " ".join([*map(str, named), *self.notes.said[-2:], self.text("page")])
        is_told = re.search(r"\b(bronze|silver|gold|medal|cup|is here)\b", words, re.IGNORECASE)
        is_drawn = any(self.find(name) for name in ("medals", "won-cup", "season"))
        if is_told or is_drawn or medal(Medal.GOLD) in self.html("page"):
            self.seen_on.add(self.screen)


def landed(teacher=None, two=("animal fox", "computer"), kind=Desk):
    desk = kind(link=(teacher or her_page()).link)
    desk.tap(*two)
    desk.run_relay()
    return desk


def shows_medals(desk):
    return bool(desk.find("medals"))


@pytest.mark.parametrize("lockers", [True, False])
def test_a_classmate_who_taps_an_animal_sees_and_hears_of_no_medal_cup_or_map(lockers):
    desk = Classmate(her_page(*GOLD, lockers=lockers).link)
    desk.tap("animal fox", "map", "close", "animal owl", "map", "close")
    desk.run_relay()
    cups_shown(desk)
    desk.tap("map", "close", "play", "pause", "map", "close", "stop")
    cups_shown(desk)
    desk.tap("map", "close")
    assert desk.seen_on & {"landing", "ending"} == (set() if lockers else {"landing", "ending"})
    assert (desk.seen_on == set()) if lockers else (desk.seen_on >= {"map", "cup"})
    assert (Tune.WIN in desk.notes.tunes) != lockers


def test_a_locked_child_plays_at_their_own_level_is_recorded_and_is_never_held_up():
    desk = landed(her_page(*GOLD, GOES_ON))
    assert (desk.screen, desk.notes.timer, desk.offers("locker yellow")) == ("landing", None, True)
    desk.tap("play")
    desk.play_to_the_end()
    assert (desk.screen, desk.notes.timer, shows_medals(desk)) == ("ending", None, False)
    assert desk.find("podium") and desk.offers("locker yellow")
    desk.tap("again")
    assert desk.screen == "relay"
    rounds = desk.world.playing.wearing(Animal.FOX).progress.rounds
    assert {(r.kind.name, r.level) for r in rounds} == {("RELAY", "sums10"), ("GAME", "sums10")}


@pytest.mark.parametrize("pictures", [FOXS, FOXS[::-1]])
def test_the_two_pictures_open_it_in_either_order_and_only_that_childs(pictures):
    desk = landed(two=("animal fox", "animal owl"))
    desk.open_locker(pictures)
    assert (desk.screen, len(desk.find("medals"))) == ("landing", 1)
    assert (desk.offers("locker yellow"), desk.offers("locker red")) == (False, True)
    assert not any(p.name.lower() in said.lower() for p in FOXS for said in desk.notes.said)


def test_a_picture_that_is_tapped_again_is_taken_back():
    desk = landed()
    slip = next(picture for secret in WRONG for picture in secret if picture not in FOXS)
    desk.open_locker((slip, slip, *FOXS))
    assert shows_medals(desk) and Tune.NOT_YET not in desk.notes.tunes


def test_the_map_asks_for_the_pictures_and_so_does_the_partners_face_on_it():
    desk = landed(two=("animal fox", "animal owl"))
    desk.tap("map")
    desk.open_locker(FOXS)
    assert desk.screen == "map" and desk.notes.said[-1].startswith("Fox is here")
    desk.tap("map red")
    assert desk.screen == "locker" and not desk.find("season")
    desk.open_locker(FOXS)
    assert desk.screen == "locker"
    desk.open_locker(OWLS)
    assert desk.screen == "map" and desk.notes.said[-1].startswith("Owl is here")


def test_the_device_remembers_until_she_changes_the_pictures():
    teacher = her_page()
    desk = landed(teacher)
    desk.open_locker(FOXS)
    desk.reload()
    assert shows_medals(desk)
    for change, screen in ("level 7", "map"), ("new-secret", "locker"):
        teacher.open("class").open_pupil("fox").tap(change)
        teacher.close_pupil()
        desk = Desk(link=teacher.link, device=desk.device)
        assert desk.world.playing.wearing(Animal.FOX).level == "7"
        desk.tap("animal fox", "map")
        assert desk.screen == screen
    desk.open_locker(FOXS)
    assert desk.screen == "locker"
    desk.open_locker(teacher.pupil("fox").locker)
    assert desk.screen == "map"
    assert not shows_medals(landed(teacher))


@pytest.mark.parametrize("waits", [True, False])
def test_three_wrong_guesses_close_it(waits):
    desk = landed()
    desk.tap("locker yellow")
    for guess in WRONG[:3]:
        assert desk.screen == "locker"
        desk.open_locker(guess)
        assert desk.notes.said[-1] == "Not those. Look on the back of your bib."
        if waits:
            desk.wait()
    if not waits:
        desk.open_locker(FOXS[:1])
    assert (desk.screen, shows_medals(desk)) == ("landing", False)


def test_a_child_without_the_pictures_closes_it_and_is_at_the_same_question():
    desk = Desk(link=her_page().link)
    desk.tap("animal fox", "computer")
    before = desk.relay
    for leave in (lambda: desk.tap("close"), desk.go_back, lambda: desk.send(Escape())):
        desk.tap("map")
        assert desk.screen == "locker"
        leave()
        assert (desk.screen, desk.relay) == ("relay", before)


@pytest.mark.parametrize("source", ["her link", "this relay"])
@pytest.mark.parametrize("later", [(), ("play", "pause", "stop")], ids=["at once", "after a game"])
def test_a_cup_waits_in_the_locker_and_is_celebrated_once_when_it_is_opened(source, later):
    earlier = GOLD if source == "her link" else GOLD[::2]
    desk = landed(her_page(*earlier), ("animal fox", "animal owl"), Classmate)
    assert cups_shown(desk) == []
    desk.open_locker(OWLS, "red")
    assert cups_shown(desk) == ["Owl wins the cup!"]
    desk.tap(*later)
    desk.open_locker(FOXS)
    assert cups_shown(desk) == ["Fox wins the cup!"]
    desk.reload()
    assert cups_shown(desk) == []


@pytest.mark.parametrize("link", ["", "v=1&class=abc&end"], ids=["no class", "typed by hand"])
def test_without_her_link_there_is_no_locker(link):
    desk = Desk(link=link)
    desk.tap("animal fox", "computer", "relay")
    desk.run_relay()
    assert shows_medals(desk) and not desk.find("locker")
    desk.tap("map")
    assert desk.screen == "map"


def test_a_link_typed_by_hand_does_not_open_the_lockers_that_a_device_knows_of():
    desk = landed()
    desk.follow("v=1&class=abc&end")
    desk.tap("animal fox", "map")
    assert desk.screen == "locker"


def test_a_guest_in_her_class_has_no_locker():
    desk = landed(two=("animal fox", "guest"))
    assert [tap for tap in desk.taps() if tap.startswith("locker")] == ["locker yellow"]


def test_a_code_holds_neither_the_pictures_nor_what_was_celebrated():
    desk = landed(her_page(*GOLD), kind=Classmate)
    desk.open_locker(FOXS)
    assert cups_shown(desk)
    desk.tap("results", "copy")
    shown = [node.attributes["data-code"] for node in desk.find("qr")]
    codes = read_pasted(" ".join([desk.notes.copied[-1], *shown]))
    kinds = {type(fact).__name__ for code in codes for fact in code.facts}
    assert {Round.__name__} <= kinds <= {"Round", "Floor"}
