"""What to do next."""

from typing import assert_never

from tresteg.art.board import square
from tresteg.art.cards import back, card
from tresteg.art.dice import counted_die, counters, unrolled_die
from tresteg.art.icons import TO, crossed, done_button, hand, icon
from tresteg.art.svg import Row
from tresteg.coach.remarks import Prompt, Remark
from tresteg.views.captions import pictures
from tresteg.views.captions.caption import Caption, Sought
from tresteg.views.captions.pictures import dice_sum, mover, to_goal
from tresteg.views.scene import Scene
from tresteg.words import written_sum


def prompt(kind: Prompt, remark: Remark, scene: Scene) -> Caption:
    t, side, dice = scene.t, scene.side, remark.dice
    target, terms = scene.arrangement.position.mover.target, written_sum(dice)
    picture: Row
    match kind:
        case Prompt.OPEN:
            return Caption(
                t("{player}, roll! The highest begins.", player=scene.name(side)),
                pictures.rolling(scene),
            )
        case Prompt.ROLL:
            return Caption(
                t("{player}, your turn to roll!", player=scene.name(side)), pictures.rolling(scene)
            )
        case Prompt.STEP:
            return _stepping(t("Tap a square that matches a die!"), dice, scene)
        case Prompt.STEP_OR_SUM:
            return _stepping(t("Tap a square, or make a sum with the dice."), dice, scene)
        case Prompt.SQUARE:
            return _stepping(t("Which square next to it matches a die?"), dice, scene)
        case Prompt.OTHER_PIECE:
            picture = crossed(mover(scene)), TO, hand(), mover(scene)
            return Caption(
                t("This piece cannot hop now. Choose another."), picture, sought=Sought.PIECES
            )
        case Prompt.ONLY_SUMS:
            unused = scene.arrangement.position.dice or ()
            summing = *pictures.any_sum(tuple(sorted(unused, reverse=True))), "=", square("?")
            return Caption(
                t("No die fits alone. Make a sum with the dice!"), summing, sought=Sought.DICE
            )
        case Prompt.SIGN:
            return Caption(t("Choose plus or minus."), (counted_die(dice[0]), "±", "?"))
        case Prompt.SIGN_OR_STEP:
            text = t("Choose plus or minus, or step with this die.")
            return Caption(text, (counted_die(dice[0]), "±", "?"))
        case Prompt.NEXT_DIE:
            sign = "+" if remark.number > 0 else "−"
            return Caption(t("Choose the next die."), (*dice_sum(dice), sign, "?"))
        case Prompt.SUM:
            return Caption(
                t("What is [{terms}]? Hop there!", terms=terms), (*dice_sum(dice), "=", square("?"))
            )
        case Prompt.SUM_PIECE:
            return _sum_for_a_piece(t("What is [{terms}]? Tap that square.", terms=terms), dice)
        case Prompt.SUM_OTHER_PIECE:
            return _sum_for_a_piece(
                t("What is [{terms}]? Choose another piece.", terms=terms), dice
            )
        case Prompt.NO_SQUARE:
            text = t(
                "[{terms} = {number}]. No free square in reach has that.",
                terms=terms,
                number=sum(dice),
            )
            # The sum is right, so nothing is crossed out.
            picture = *dice_sum(dice), "=", str(sum(dice)), icon("check"), icon("again")
            return Caption(text, picture, (counters(dice),))
        case Prompt.THIRD_DIE:
            text = t(
                "[{terms} = {number}]. Go on with plus or minus.", terms=terms, number=sum(dice)
            )
            return Caption(text, (*dice_sum(dice), "±", unrolled_die()), sought=Sought.SIGNS)
        case Prompt.TOO_LITTLE:
            text = t("[{terms}] takes away more than there is.", terms=terms)
            if dice[0] < max(map(abs, dice)):
                text += " " + t("Begin with the largest die.")
            return Caption(text, (*dice_sum(dice), "=", crossed(square())), (counters(dice),))
        case Prompt.DRAW:
            return Caption(t("Here comes a card!"), pictures.tap_pile(side))
        case Prompt.WHY_DRAW:
            return Caption(
                t("Card squares give cards. Turn one up!"), (square("", side), TO, back(side))
            )
        case Prompt.FRIEND:
            text = t("Which card is the {friend} of {a}?", a=remark.cards[0], target=target)
            return Caption(text, pictures.friend_wanted(scene.deck(side), remark.cards[0]))
        case Prompt.NO_FRIEND:
            text = t("The {friend} of {a} has not come yet.", a=remark.cards[0], target=target)
            return Caption(text, (card(scene.deck(side).plain, remark.cards[0]), "+", back(side)))
        case Prompt.PAIR:
            return Caption(
                t("Find two cards that make {target}!", target=target), pictures.two_cards(target)
            )
        case Prompt.CAN_GO_HOME:
            return Caption(t("A piece can go to the goal!"), to_goal(scene, remark.cards))
        case Prompt.PAIR_PAYS:
            return Caption(
                t("With {friends}, the piece on the top row can go to the goal!", target=target),
                to_goal(scene, remark.cards),
            )
        case Prompt.CARD_PAYS:
            return Caption(
                t("One card lets the piece on the top row go to the goal!"),
                to_goal(scene, remark.cards),
            )
        case Prompt.GOAL:
            return Caption(t("Tap the goal!"), to_goal(scene, remark.cards))
        case Prompt.NEED_CARDS:
            return pictures.cards_wanted(
                scene, t("You need more cards. Go to a card square, backwards too.")
            )
        case Prompt.DONE:
            return Caption(t("Tap Done."), (hand(), done_button()))
        case Prompt.COMPUTER:
            return Caption(t("The computer is playing."), (mover(scene),))
        case Prompt.NOTHING_FITS:
            return Caption(t("No square fits. Tap Done."), pictures.none_fits(scene))
        case _:
            assert_never(kind)


def _sum_for_a_piece(text: str, dice: tuple[int, ...]) -> Caption:
    return Caption(text, (*dice_sum(dice), "=", square("?")), sought=Sought.PIECES)


def _stepping(text: str, touched: tuple[int, ...], scene: Scene) -> Caption:
    """Once a die is touched, all are counted, pip by pip, since any of them may pay."""
    counted = map(counted_die, scene.arrangement.position.dice or ()) if touched else ()
    return Caption(text, (*counted, mover(scene), TO, square("?")))
