"""Nudges, clues and answers."""

from typing import assert_never

from tresteg.art import amounts
from tresteg.art.board import square
from tresteg.art.dice import counted_die, counters
from tresteg.art.icons import TO, done_button, hand
from tresteg.coach.remarks import Advice, Remark
from tresteg.strategy.hint import Reason
from tresteg.views.captions import pictures
from tresteg.views.captions.caption import Caption, Sought
from tresteg.views.captions.pictures import any_sum, dice_sum, mover
from tresteg.views.scene import Scene
from tresteg.words import written_sum


def advice(kind: Advice, remark: Remark, scene: Scene) -> Caption:
    t, dice, deck = scene.t, remark.dice, scene.deck(scene.side)
    target, unused = deck.target, scene.arrangement.position.dice or ()
    looking = *map(counted_die, unused), mover(scene), TO, square("?")
    match kind:
        case Advice.NUDGE_PAIR:
            return Caption(
                t("Wait! Do you have two cards that make {target}?", target=target),
                pictures.two_cards(target),
            )
        case Advice.NUDGE_GOAL:
            return Caption(
                t("Wait! A piece can go to the goal."), pictures.to_goal(scene, remark.cards)
            )
        case Advice.NUDGE_SUM:
            return Caption(
                t("Wait! Can plus or minus take you forward?"), (*any_sum(dice), "=", square("?"))
            )
        case Advice.NUDGE_STEP:
            return Caption(t("Wait! A piece can hop forward."), looking, sought=Sought.PIECES)
        case Advice.CLUE_PAIR:
            card = remark.cards[0]
            text = t("You have {a}. How many more make {target}?", a=card, target=target)
            return Caption(text, pictures.friend_wanted(deck, card), amounts.pictures(target, card))
        case Advice.CLUE_SUM:
            text = t("Work with {dice} and the marked piece.", dice=tuple(map(abs, dice)))
            return Caption(text, (*any_sum(dice), "=", square("?")))
        case Advice.CLUE_STEP:
            return Caption(
                t("Which square fits, next to the marked piece?"),
                (
                    *[part for face in dice for part in ("/", counted_die(face))][1:],
                    "=",
                    square("?"),
                ),
            )
        case Advice.CLUE_LOOK:
            return Caption(t("Look next to your pieces. Is there a good square?"), looking)
        case Advice.NO_PAIR:
            return pictures.cards_wanted(scene, t("You have no {friends} yet.", target=target))
        case Advice.COUNT_SUM:
            text = t("Count the dots. What is [{terms}]?", terms=written_sum(dice))
            return Caption(text, (*dice_sum(dice), "=", square("?")), (counters(dice),))
        case _:
            assert_never(kind)


def answer(reason: Reason, remark: Remark, scene: Scene) -> Caption:
    t, deck, number = scene.t, scene.deck(scene.side), sum(remark.dice)
    match reason:
        case Reason.ROLL:
            return Caption(t("Roll!"), pictures.rolling(scene))
        case Reason.DRAW:
            return Caption(t("Tap the pile."), pictures.tap_pile(scene.side))
        case Reason.PAIR:
            a, b = remark.cards
            text = t("{a} and {b} are {friends}. Tap {b}!", a=a, b=b, target=deck.target)
            return Caption(text, pictures.friends(deck, a, b), (amounts.amount(deck.target, a, b),))
        case Reason.GOAL:
            return Caption(t("Take this piece to the goal!"), pictures.to_goal(scene, remark.cards))
        case Reason.CARD:
            return _step(
                t("Go to {number}. There you get a card.", number=number), remark.dice, scene
            )
        case Reason.FORWARD:
            return _step(
                t("Go to {number}. It is nearer the goal.", number=number), remark.dice, scene
            )
        case Reason.TOWARDS_CARD:
            return _step(
                t("Go to {number}. It is nearer a card square.", number=number), remark.dice, scene
            )
        case Reason.BETTER_PLACE:
            return _step(
                t("Go to {number}. It is easier to go on from there.", number=number),
                remark.dice,
                scene,
            )
        case Reason.NOTHING_FITS:
            return Caption(t("No square fits this time. Tap Done."), (hand(), done_button()))
        case Reason.STAY:
            return Caption(
                t("Your pieces are fine where they are. Tap Done."), (hand(), done_button())
            )
        case _:
            assert_never(reason)


def _step(why: str, dice: tuple[int, ...], scene: Scene) -> Caption:
    number = sum(dice)
    if len(dice) == 1:
        return Caption(why, (counted_die(number), "=", square(number)))
    summed = scene.t("[{terms} = {number}].", terms=written_sum(dice), number=number)
    return Caption(f"{summed} {why}", (*dice_sum(dice), "=", square(number)), (counters(dice),))
