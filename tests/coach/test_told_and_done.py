"""Doing what the stage says is accepted, and what the stage shows is what the next tap acts on.

A seeded child taps and drags anything. Now and then she does as she is told, and for that she
reads only the screen: the caption, what is lifted, the squares, the dice and the cards.
"""

import re
from collections import Counter
from itertools import combinations, product
from random import Random

import pytest

from tests import in_play as at
from tests.desk import Desk, desk_at
from tests.soak import in_soak
from tresteg.art.board import square
from tresteg.art.icons import crossed, icon
from tresteg.learn.help import Help
from tresteg.rules import HIGH, SHORT, START, Lay, Move

STARTS = [
    ("A", (*at.TEN_CARDS, "roll 4 1"), {}),
    ("A", (*at.LAST_ROW_POOR, "roll 5 2"), {}),
    ("A", (*at.LAST_ROW, ""), {}),
    ("B", (*at.THREE_CARDS, "pair 3 7, roll 5 3 1"), {}),
    ("B", (*at.LAST_ROW, "roll 4 1"), {"levels": ("5", "20")}),
    ("B", (*at.ONE_CARD, "roll 5 3"), {"board": HIGH}),
    ("B", (*at.TWO_CARDS, "roll 4 2"), {}),
    ("B", (*at.ONE_CARD, "roll 6 5"), {"board": SHORT}),
    ("B", (*at.ONE_CARD, "roll 4 4"), {"board": HIGH}),
    ("C", (*at.LAST_ROW_C, ""), {}),
]
KINDS = ["square", "square", "start", "die", "die", "sign", "sign", "card", "pair", "goal", "help"]
REFUSALS = "miss.", "slip."


class Reader(Desk):
    """Looks through each drawn page only once, and takes the game as the app holds it."""

    _read = None, []

    def find(self, name="", **attributes):
        if "data_tap" not in attributes:
            return super().find(name, **attributes)
        if self._read[0] is not self.notes.tree:
            self._read = self.notes.tree, super().find(data_tap=True)
        wanted = {key.replace("_", "-"): value for key, value in attributes.items()}
        return [
            node
            for node in self._read[1]
            if all(
                k in node.attributes and v in (True, node.attributes[k]) for k, v in wanted.items()
            )
            and (not name or name in node.attributes.get("class", "").split())
        ]

    @property
    def game(self):
        return self.world.game


def taps_of(desk, kind, **attributes):
    names = {node.attributes["data-tap"] for node in desk.find(data_tap=True, **attributes)}
    return sorted(name for name in names if name.startswith(kind) and desk.offers(name))


def lifted(desk, kind):
    return taps_of(desk, kind, aria_pressed="true")


def number_on(desk, name):
    label = desk.find(data_tap=name, aria_label=True)
    mine = label[0 if desk.owner == "yellow" else -1]
    return int(re.search(r"\d+", mine.attributes["aria-label"])[0])


def dice(desk):
    names = (
        node.attributes["data-tap"] for node in desk.find("die", data_tap=True, data_drag=True)
    )
    return {name: number_on(desk, name) for name in names}


def cards(desk):
    return {name: number_on(desk, name) for name in taps_of(desk, "card ")}


def outlined(desk, *numbers):
    return [name for name in desk.taps(data_near=True) if number_on(desk, name) in numbers]


def sum_in(caption):
    found = re.search(r"\d( [+−] \d)+", caption)
    return found and eval(found[0].replace("−", "-"))


def piece_that_reaches(desk, *numbers):
    """The tap on a piece that has a free square with one of the numbers beside it."""
    position = desk.game.position
    for place in position.mover.places:
        free = set(position.board.reach[place]) - position.mover.squares
        if any(position.board.numbers[square] in numbers for square in free):
            starts = taps_of(desk, "start")
            return starts[0] if place == START else f"square {place}"
    raise AssertionError(f"no piece reaches {numbers}: {desk.caption}")


def all_sums(faces):
    chosen = (some for count in (1, 2, 3) for some in combinations(faces, count))
    return {
        sum(sign * face for sign, face in zip(signs, some, strict=True))
        for some in chosen
        for signs in product((1, -1), repeat=len(some))
    }


def as_told(desk):
    """The taps that the stage asks for, and whether they must play an action."""
    (told,), caption, faces = desk.told, desk.caption, dice(desk)
    free = [name for name in faces if name not in lifted(desk, "die")]
    target = desk.game.position.mover.target
    reachable = all_sums(faces.values()) if desk.offers("sign +") else faces.values()
    match told:
        case "advice.clue_step" if lifted(desk, "die"):
            return outlined(desk, faces[lifted(desk, "die")[0]])[:1], True
        case "prompt.square" | "advice.clue_step":
            return outlined(desk, *faces.values())[:1], True
        case "prompt.sum" | "advice.count_sum":
            return outlined(desk, sum_in(caption))[:1], True
        case "prompt.sign_or_step" if lifted(desk, ("square", "start")):
            return outlined(desk, faces[lifted(desk, "die")[0]])[:1], True
        case "prompt.sum_piece" | "prompt.sum_other_piece":
            return [piece_that_reaches(desk, sum_in(caption))], False
        case "prompt.step" | "prompt.step_or_sum":
            return [piece_that_reaches(desk, *faces.values())], False
        case "prompt.other_piece":
            return [piece_that_reaches(desk, *reachable)], False
        case "prompt.sign" | "prompt.sign_or_step" | "prompt.third_die" | "slip.sign_first":
            return ["sign -"], False
        case "prompt.next_die" | "prompt.only_sums" | "slip.sum_unfinished":
            return free[:1], False
        case "slip.other_die":
            return outlined(desk, faces[lifted(desk, "die")[0]])[:1], True
        case "prompt.friend" | "advice.clue_pair" | "reason.pair":
            (held,) = lifted(desk, "card")
            wanted = target - cards(desk)[held]
            return [name for name, card in cards(desk).items() if card == wanted and name != held][
                :1
            ], True
        case "prompt.pair":
            held = cards(desk)
            return next(
                two for two in combinations(held, 2) if sum(map(held.get, two)) == target
            ), True
        case "reason.card" | "reason.forward" | "reason.towards_card" | "reason.better_place":
            return outlined(desk, int(re.search(r"Go to (\d+)", caption)[1]))[:1], True
        case "prompt.goal" | "prompt.can_go_home" | "reason.goal" | "advice.nudge_goal":
            return ["goal"], True
        case "prompt.done" | "prompt.nothing_fits" | "reason.stay" | "reason.nothing_fits":
            return ["done"], True
        case "prompt.roll" | "reason.roll" | "slip.roll_first":
            return ["roll"], True
        case "prompt.draw" | "reason.draw" | "slip.card_due":
            return ["pile"], True
    return None, False


def obey(desk, obeyed):
    taps, plays = as_told(desk)
    if taps is None:
        return
    told, caption, before = desk.told[0], desk.caption, len(desk.actions)
    assert taps, f"it cannot be done: {caption}"
    desk.tap(*taps)
    assert not desk.told[0].startswith(REFUSALS), (caption, taps, desk.caption)
    assert len(desk.actions) > before or not plays, (caption, taps, desk.caption)
    obeyed[told] += 1


def tap_anything(desk, rng):
    """Whatever is played is played with what was lifted."""
    kind = rng.choice(KINDS)
    near = {"data_near": True} if kind == "square" and rng.random() < 0.6 else {}
    if not (fitting := taps_of(desk, kind, **near)):
        return
    faces = sorted(dice(desk)[name] for name in lifted(desk, "die"))
    held = [cards(desk)[name] for name in lifted(desk, "card")]
    asked = sum_in(desk.caption) if desk.told == ["prompt.sum"] else None
    name, before = rng.choice(fitting), len(desk.actions)
    if kind == "square" and dice(desk) and rng.random() < 0.2:
        dragged, face = rng.choice(list(dice(desk).items()))
        if not (dragged in lifted(desk, "die") and len(faces) > 1):
            faces, asked = ([] if lifted(desk, "sign") or len(faces) > 1 else [face]), None
        desk.drag(dragged, name)
    else:
        desk.tap(name)
    for played in desk.game.history[before:][:1]:
        if isinstance(played.action, Move):
            pay = played.action.pay
            assert sorted(pay.dice) == faces or not faces
            assert asked in (None, pay.value)
        if isinstance(played.action, Lay):
            assert held and held[0] in played.action.pair


CHILDREN = list(product(STARTS, Help))
# Between them, these meet each rule set, each kind of help and each of the wanted prompts.
FEW = 3, 11, 17, 18, 22, 26, 27, 46


@pytest.mark.parametrize("seeds", [FEW, in_soak(range(2 * len(CHILDREN)))], ids=["few", "all"])
def test_a_child_who_does_as_she_is_told_is_never_refused(seeds):
    obeyed = Counter()
    for seed in seeds:
        (rules, before, more), help_ = CHILDREN[seed % len(CHILDREN)]
        rng = Random(seed)
        game = at.game_after(rules, at.turns(*before), help_, help_, **more)
        desk = Reader(game, "v=1&ask=off&end")
        for _ in range(150):
            desk.hurry()
            if desk.game.position.winner:
                break
            if not desk.is_still and rng.random() < 0.5:
                desk.wait()
            elif rng.random() < 0.3:
                obey(desk, obeyed)
            elif desk.pointed in ("roll", "pile", "done") and rng.random() < 0.5:
                desk.tap(desk.pointed)
            else:
                tap_anything(desk, rng)
    wanted = "square sum sum_piece sum_other_piece other_piece only_sums friend can_go_home"
    assert {f"prompt.{name}" for name in wanted.split()} | {"reason.card"} <= set(obeyed)


ON_B3 = (*at.TWO_CARDS, "roll 4 2")
ON_ROW_1 = (
    *at.ONE_CARD,
    "roll 1 2, move a2 a1 1, move start b1 2",
    "roll 3 6, move start c1 3",
    "roll 5 3",
)


@pytest.mark.parametrize("help_", Help)
def test_after_a_wrong_answer_the_sum_stands_ready_for_the_right_one(help_):
    desk = desk_at("B", *ON_B3, yellow=help_)
    assert desk.play("square b3, die 0, sign +, die 1, square c3") == ["miss.wrong_sum"]
    assert "square b4" not in desk.marked
    desk.tap("square a3")
    assert desk.actions[-1] == "move b3 a3 4+2"


def test_a_sum_that_leads_nowhere_shows_its_value_and_gives_the_dice_back():
    desk = desk_at("B", *ON_ROW_1)
    desk.play("square a1, die 0, sign -, die 1")
    assert desk.caption == "5 − 3 = 2. No free square in reach has that."
    assert icon("check") in desk.html("show") and "= 2" in desk.text("show")
    assert not any(crossed(drawn) in desk.html("show") for drawn in (square(), square(2)))
    assert lifted(desk, "die") == []
    desk.tap("square b2")
    assert (desk.actions[-1], desk.game.log) == ("move a1 b2 5", ())


def test_a_tap_on_an_eight_leads_to_sums():
    before = (*at.ONE_CARD, "roll 5 3")
    desk = desk_at("B", *before, board=HIGH)
    assert desk.play("square a2, square b3") == ["miss.build_sum"]
    assert desk.pointed == "die 0"
    desk = desk_at("B", *at.ONE_CARD, "roll 5 1", board=HIGH)
    assert desk.play("square a2, square b3") == ["miss.takes_a_sum"]
    assert desk.game.log == ()


def test_a_second_mistake_shows_its_own_picture_and_then_the_help():
    desk = desk_at("A", *at.ON_A1, "roll 4")
    assert desk.play("square a1, square b1, square b2") == ["miss.wrong_number"]
    assert desk.numerals("show")[-1] == "5"
    desk.wait()
    assert desk.told == ["advice.clue_step"]


def test_the_goal_is_taken_whichever_piece_was_touched_last():
    desk = desk_at("A", *at.LAST_ROW, "pair 3 7, roll 1 2 3")
    desk.play("start 1, goal")
    assert desk.actions[-1] == "home b6 3 7"


@pytest.mark.parametrize("rules", "AC")
def test_touching_a_card_leaves_the_hand_on_done(rules):
    desk = desk_at(rules, *at.ONE_CARD, "roll 6 6, move a2 a3 6")
    assert desk.play("card 0") and desk.pointed == "done"


@pytest.mark.parametrize("taps", ["square b3, square c2", "die 0, sign +, die 1", "help"])
def test_the_waiting_child_cannot_wipe_the_movers_explanation(taps):
    desk = desk_at("B", *ON_B3)
    told = desk.play(taps)
    assert desk.play("wait") == told


def test_the_waiting_child_cannot_hurry_a_friends_verdict():
    desk = desk_at("A", *at.ON_A1, "roll 4, move a1 a2 4")
    assert desk.play("pile, answer 1, wait") == ["verdict"]


def test_the_picture_acts_where_the_hand_points_and_else_points_out_the_real_things():
    desk = desk_at("A", "roll 6")
    assert desk.play("bubble") == ["prompt.roll"] and desk.owner == "red"
    desk.queue_dice(2)
    assert desk.play("bubble, bubble") == ["prompt.step"]
    assert desk.find("table", data_seeking="everything")


@pytest.mark.parametrize("rules", "AB")
def test_a_die_that_is_dragged_is_the_one_that_pays(rules):
    desk = desk_at(rules, *at.ONE_CARD, "roll 3 5")
    before = desk.actions
    desk.play("square a2, die 0 > square b2")
    assert (desk.actions, desk.caption) == (before, "The die shows 3, but the square shows 5.")


def test_children_are_called_by_their_animals():
    desk = desk_at("C", *at.LAST_ROW_C, "", animals=("fox", "owl"), language="sv")
    desk.notes.said.clear()
    desk.play_to_the_end()
    assert re.search("(Räven|Ugglan) vann!", desk.text("dialog-head"))
    assert not [said for said in desk.notes.said if re.search(r"\b(Gul|Röd)\b", said)]


def test_help_after_wrong_steps_stays_with_the_piece_and_the_die_that_were_tried():
    desk = desk_at("B", *at.ONE_CARD, "roll 3 5", board=SHORT)
    desk.tap("square a2")
    for _ in range(2):
        desk.drag("die 0", "square b2")
    desk.wait()
    desk.tap("square b3")
    assert "move a2 b3 3" in desk.actions


def test_a_sum_that_the_third_die_can_save_is_not_crossed_out():
    desk = desk_at("B", *at.TWO_CARDS, "pair 3 7, roll 6 3 5")
    assert desk.play("square b3, die 0, sign +, die 1")[-1] == "prompt.third_die"
    desk.play("sign -, die 2, square b4")
    assert "move b3 b4 6+3-5" in desk.actions


def test_the_picture_of_a_card_that_was_touched_does_not_roll_the_dice():
    desk = desk_at("A", *at.ONE_CARD, "")
    desk.tap("card 0", "bubble")
    assert desk.offers("roll")


def test_a_clue_about_one_die_does_not_silently_spend_the_other():
    desk = desk_at("B", *at.ONE_CARD, "roll 3 5", board=SHORT)
    desk.tap("square a2")
    for _ in range(2):
        desk.drag("die 0", "square b2")
    desk.wait()
    assert desk.told == ["advice.clue_step"]
    assert desk.play("square b2") == ["slip.other_die"]
