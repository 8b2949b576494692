"""The picture beside each thing that the table says, so that nobody has to read it."""

from collections.abc import Iterator

from tresteg.art import cards
from tresteg.art.board import goal_flag, square
from tresteg.art.dice import counted_die, counters, die, unrolled_die
from tresteg.art.icons import hand, icon
from tresteg.art.pieces import piece
from tresteg.play.cues import Cue
from tresteg.rules import Side
from tresteg.ui.nodes import Child, h
from tresteg.ui.seating import opponent_face
from tresteg.words import written_sum

_TO, _NOT = icon("next"), "≠"
_DONE = h("span.mini-done", icon("check"))


def picture(cue: Cue, actor: Side, frames: bool) -> Child:
    side = cue.values.get("side") or actor
    return _of_cards(cue, frames) or _of_dice(cue) or _of_table(cue, side)


def _of_cards(cue: Cue, frames: bool) -> Child:
    a, b = cue.values.get("a", 0), cue.values.get("b", 0)
    match cue.key:
        case "news.card" | "prompt.friend" | "prompt.computer_friend" | "help.clue_pair":
            return frames and cards.ten_frame(a), f"{a} + ? = 10"
        case "news.count":
            return frames and cards.ten_frame(a), str(a)
        case "news.pair" | "help.pair" | "miss.too_few" | "miss.too_many":
            return frames and cards.ten_frame(a, b), f"{a} + {b} = {a + b}"
        case "review.tried_pair":
            return frames and cards.ten_frame(a, b)
        case "review.tried_sum":
            return _sum(cue.values["terms"])
        case "prompt.pair" | "prompt.look" | "help.nudge_pair" | "miss.lay_first":
            return square("?"), "+", square("?"), "= 10"
    return None


def _of_dice(cue: Cue) -> Child:
    values = cue.values
    dice, terms, number = values.get("dice", ()), values.get("terms", ()), values.get("number", 0)
    match cue.key:
        case "news.begins" | "news.tie":
            return piece(Side.YELLOW), die(values["a"]), die(values["b"]), piece(Side.RED)
        case "prompt.step" | "help.clue_look":
            return map(die, dice), piece(values["side"]), _TO, square("?")
        case "prompt.step_or_sum" | "prompt.square":
            return map(die, dice), _TO, square("?")
        case "help.clue_step":
            return map(counted_die, dice), _TO, square("?")
        case "help.clue_sum" | "help.nudge_sum" | "miss.build_sum":
            return (
                [(bool(n) and "±", die(face)) for n, face in enumerate(dice)],
                _TO,
                square(number or "?"),
            )
        case "prompt.sign":
            return _sum(terms), "+ −"
        case "prompt.next_die":
            return _sum(terms), "+" if values["sign"] > 0 else "−", unrolled_die()
        case "prompt.sum" | "prompt.sum_piece" | "prompt.computer_sum":
            return _sum(terms), "= ?"
        case "miss.wrong_number" | "miss.no_die":
            return map(counted_die, dice), _NOT, square(number)
        case "miss.nothing_left":
            return _sum(terms), icon("cross")
        case "miss.wrong_sum":
            return written_sum(terms), counters(terms), _NOT, square(number)
    return (_sum(terms), "=", square(number)) if terms else None


def _sum(terms: tuple[int, ...]) -> Iterator[Child]:
    for place, term in enumerate(terms):
        yield bool(place) and ("+" if term > 0 else "−")
        yield die(abs(term))


def _of_table(cue: Cue, side: Side) -> Child:
    one = piece(side)
    match cue.key.partition(".")[2]:
        case "open" | "roll" | "open_first" | "roll_first":
            return one, [unrolled_die()] * cue.values.get("number", 1)
        case "why_draw":
            return square("", side), _TO, cards.back(side)
        case "pair_pays":
            return one, cards.pair(3, 7), _TO, goal_flag()
        case "card_pays":
            return one, cards.card(3), _TO, goal_flag()
        case "draw" | "card_due":
            return hand(), cards.back(side)
        case "need_cards" | "no_card_due" | "no_card_to_pay" | "no_pair":
            return one, _TO, square("", side), _TO, cards.back(side)
        case "no_pair_to_pay":
            return square("", side), _TO, cards.ten_frame(3, 7), _TO, goal_flag()
        case "goal" | "can_go_home" | "home":
            return piece(side, True), _TO, goal_flag()
        case "not_last_row":
            return one, square(), square(), goal_flag()
        case "won":
            return piece(side, True), cards.winners_card()
        case "done" | "nothing_fits" | "stay" | "stays" | "no_such_die":
            return opponent_face(cue.values["seat"]) if "seat" in cue.values else hand(), _DONE
        case "computer":
            return opponent_face(cue.values["seat"])
        case "too_far":
            return (
                one,
                h("span.badged", square(), icon("check")),
                h("span.badged", square(), icon("cross")),
            )
        case "taken":
            return one, _TO, h("span.badged", one, icon("cross"))
        case "sign_first":
            return hand(), "+ −"
        case "die_first" | "used_die":
            return hand(), unrolled_die()
        case _:
            return hand(), one
