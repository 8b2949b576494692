"""What has just happened."""

from typing import assert_never

from tresteg.art import amounts, cards
from tresteg.art.amounts import Look
from tresteg.art.board import runway, splash, square
from tresteg.art.dice import counters, die
from tresteg.art.icons import TO, crossed, done_button
from tresteg.art.pieces import piece
from tresteg.art.svg import Row
from tresteg.coach.remarks import News, Remark
from tresteg.play.events import Played
from tresteg.rules import End, Move, Roll, Side
from tresteg.views.captions import pictures
from tresteg.views.captions.caption import Caption, Staging
from tresteg.views.captions.pictures import dice_sum, mover
from tresteg.views.scene import Scene
from tresteg.words import written_sum


def news(kind: News, remark: Remark, scene: Scene) -> Caption:
    t, side, dice = scene.t, scene.side, remark.dice
    deck, player, cheering = scene.deck(side), scene.name(side), mover(scene, cheering=True)
    picture: Row
    match kind:
        case News.BEGINS:
            return _opening(t("{player} got more and begins.", player=player), dice, scene)
        case News.TIE:
            return _opening(t("A tie!"), dice, scene)
        case News.COMPUTER_ROLLED:
            return Caption(t("The computer is playing."), (mover(scene),))
        case News.STEP:
            return Caption("", (die(remark.number), "=", square(remark.number)))
        case News.SUM:
            text = t("[{terms} = {number}].", terms=written_sum(dice), number=sum(dice))
            picture = *dice_sum(dice), "=", square(sum(dice))
            return Caption(text, picture, (counters(dice),), staging=Staging.WHOLE)
        case News.CARD:
            (card,) = remark.cards
            amount = amounts.pictures(deck.target, card) if deck.frames else ()
            picture = (cards.card(deck, card),)
            return Caption(t("The card shows {a}.", a=card), picture, amount, staging=Staging.CARD)
        case News.PAIR:
            a, b = remark.cards
            text = t("[{a} + {b} = {target}]. {Friends}!", a=a, b=b, target=deck.target)
            joined = amounts.pictures(deck.target, a, b, Look.JOINING)
            return Caption(text, pictures.friends(deck, a, b), joined, staging=Staging.PAIR)
        case News.EARNED:
            text = t.plural(
                "{player} gets {number} die next time!",
                "{player} gets {number} dice next time!",
                remark.number,
                player=player,
            )
            return Caption(text, (cheering, cards.dice_card(remark.number)), staging=Staging.PRIZE)
        case News.HOME:
            picture = runway(), cheering, splash()
            return Caption(
                t("{player} reached the goal!", player=player), picture, staging=Staging.JUMP
            )
        case News.WON:
            return Caption(t("{player} wins!", player=player), (cheering, cards.winners_card()))
        case News.NOTHING_FITS:
            return Caption(t("The computer cannot step."), pictures.none_fits(scene))
        case News.STAYS:
            return Caption(t("The computer stays."), (mover(scene), done_button()))
        case News.COMPUTER_DONE:
            return Caption(t("The computer is done."), (mover(scene), done_button()))
        case News.PILE_EMPTY:
            return Caption(
                t("The pile is empty, so there is no card."),
                (square("", side), TO, crossed(cards.back(side))),
            )
        case _:
            assert_never(kind)


def _opening(text: str, dice: tuple[int, ...], scene: Scene) -> Caption:
    (yellow, red), first = dice, scene.arrangement.position.turn
    left, right = (piece(scene.figure(side), cheering=side is first) for side in Side)
    sign = "=" if yellow == red else ">" if yellow > red else "<"
    return Caption(text, (left, die(yellow), sign, die(red), right), staging=Staging.WHOLE)


def narration(played: Played, scene: Scene) -> str:
    """For a screen reader, which cannot see a roll or a step."""
    t, player = scene.t, scene.name(played.side or Side.YELLOW)
    match played.action:
        case Roll(dice):
            return t("{player} rolled {dice}.", player=player, dice=dice)
        case Move(_, target, pay):
            return t(
                "{player} stepped to {number}, square {square}.",
                player=player,
                square=target,
                number=pay.value,
            )
        case End():
            return t("{player} is done.", player=player)
    return ""
