"""A kind and specific answer to each tap that did not work."""

from typing import assert_never

from tresteg.art import amounts, cards
from tresteg.art.board import goal, square
from tresteg.art.dice import counted_die, counters, unrolled_die
from tresteg.art.icons import TO, crossed, done_button, hand, icon, unequal
from tresteg.art.svg import Row
from tresteg.coach.remarks import Miss, Remark
from tresteg.play.events import Slip
from tresteg.views.captions import pictures
from tresteg.views.captions.caption import Caption, Sought
from tresteg.views.captions.pictures import dice_sum, mover
from tresteg.views.question_words import not_the_target
from tresteg.views.scene import Scene
from tresteg.words import written_sum


def miss(kind: Miss, remark: Remark, scene: Scene) -> Caption:
    t, side, dice, number = scene.t, scene.side, remark.dice, remark.number
    deck, runner, wrong = scene.deck(side), mover(scene), (unequal(), square(number))
    target = deck.target
    picture: Row
    match kind:
        case Miss.TOO_FEW | Miss.TOO_MANY:
            a, b = remark.cards
            two = cards.card(deck.plain, a), "+", cards.card(deck.plain, b)
            counted = (amounts.amount(target, a, b),)
            return Caption(not_the_target(t, a, b, target), (*two, unequal(), str(target)), counted)
        case Miss.WRONG_NUMBER:
            text = t(
                "The die shows {dice}, but the square shows {number}.", dice=dice, number=number
            )
            return Caption(text, (*map(counted_die, dice), *wrong))
        case Miss.NO_DIE:
            return Caption(
                t("No die shows {number}. Count the dots!", number=number),
                (*map(counted_die, dice), *wrong),
            )
        case Miss.WRONG_SUM:
            text = t(
                "[{terms}] does not make {number}. Count the dots!",
                terms=written_sum(dice),
                number=number,
            )
            return Caption(text, (*dice_sum(dice), *wrong), (counters(dice),))
        case Miss.BUILD_SUM:
            picture = hand(), *pictures.any_sum(dice), "=", square(number)
            return Caption(
                t("Build {number} first: a die, plus or minus, a die.", number=number), picture
            )
        case Miss.TAKES_A_SUM:
            text = t("{number} takes a sum of dice, and these do not make it.", number=number)
            return Caption(text, (unrolled_die(), "+", unrolled_die(), TO, square(number)))
        case Miss.TOO_FAR:
            return Caption(
                t("That is too far. Go to a square next to your piece."),
                (runner, TO, square(), crossed(square())),
            )
        case Miss.TAKEN:
            return Caption(t("A piece is there already."), (runner, TO, crossed(runner)))
        case Miss.NOT_LAST_ROW:
            return Caption(
                t("Get to the top row first."), (runner, square(), square(), crossed(goal()))
            )
        case Miss.LAY_FIRST:
            picture = *pictures.two_cards(target), TO, goal()
            return Caption(
                t("First put together two cards that make {target}.", target=target), picture
            )
        case Miss.NO_PAIR_TO_PAY:
            text = t(
                "The goal costs {friends}. Card squares give cards, backwards too.", target=target
            )
            return _fare_wanted(text, pictures.two_cards(target), scene)
        case Miss.NO_CARD_TO_PAY:
            return _fare_wanted(
                t("The goal costs a card. Card squares give cards, backwards too."),
                (cards.back(side),),
                scene,
            )
        case _:
            assert_never(kind)


def _fare_wanted(text: str, fare: Row, scene: Scene) -> Caption:
    """What the goal costs, and where to get it."""
    way = square("", scene.side), TO, *fare, TO, goal()
    return Caption(text, way, sought=Sought.CARD_SQUARES)


def slip(kind: Slip, scene: Scene) -> Caption:
    t, side, runner = scene.t, scene.side, mover(scene)
    match kind:
        case Slip.OPEN_FIRST:
            return Caption(t("Roll to see who begins."), pictures.rolling(scene))
        case Slip.ROLL_FIRST:
            return Caption(t("Roll first."), pictures.rolling(scene))
        case Slip.CARD_DUE:
            return Caption(t("Turn up your card first."), pictures.tap_pile(side))
        case Slip.NO_CARD_DUE:
            way = runner, TO, square("", side), TO, cards.back(side)
            return Caption(t("You get a card when you step on a card square."), way)
        case Slip.NO_PIECE:
            return Caption(
                t("More than one piece can go there. Choose one."),
                (hand(), runner),
                sought=Sought.PIECES,
            )
        case Slip.NO_DICE:
            return Caption(
                t("The dice are all used."), (crossed(unrolled_die()), TO, done_button())
            )
        case Slip.USED_DIE:
            return Caption(t("That die is used already."), (crossed(unrolled_die()),))
        case Slip.SIGN_FIRST:
            return Caption(t("Choose plus or minus first."), (hand(), "±"))
        case Slip.DIE_FIRST:
            return Caption(t("Choose a die first."), (hand(), unrolled_die()))
        case Slip.SUM_UNFINISHED:
            text = t("Choose the next die, or tap the sign again to take it away.")
            return Caption(text, ("±", hand(), unrolled_die()), sought=Sought.DICE)
        case Slip.OTHER_DIE:
            face = scene.selection.terms(scene.arrangement.dice)[0]
            text = t("That square takes this die. Tap the square again.")
            return Caption(text, (counted_die(face), TO, hand(), square(face)))
        case Slip.TAKEN:
            return Caption(
                t("A piece is there. Tap again if you want to move that one."),
                (runner, TO, crossed(runner)),
            )
        case Slip.OWN_LANE:
            return Caption(t("Stay in your own lane."), (hand(), runner), sought=Sought.PIECES)
        case Slip.WAIT:
            text = t("{player} is playing now.", player=scene.name(side))
            return Caption(text, (hand(), runner), sought=Sought.PIECES)
        case Slip.FOLLOW_HAND:
            return Caption(t("That works too! But follow the hand for now."), (hand(),))
        case Slip.TOO_LONG:
            return Caption(
                t("The game has grown too long to save. Start a new one."),
                (icon("home"), TO, icon("again")),
            )
        case _:
            assert_never(kind)
