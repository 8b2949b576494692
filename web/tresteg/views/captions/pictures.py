"""Pictures that several captions share, so that one picture has one meaning."""

from itertools import chain

from tresteg.art import cards
from tresteg.art.board import goal, square
from tresteg.art.dice import die, unrolled_die
from tresteg.art.icons import TO, crossed, hand
from tresteg.art.pieces import piece
from tresteg.art.svg import Markup, Row
from tresteg.rules import Side
from tresteg.views.captions.caption import Caption, Sought
from tresteg.views.scene import Scene


def mover(scene: Scene, cheering: bool = False) -> Markup:
    return piece(scene.figure(scene.side), cheering=cheering)


def rolling(scene: Scene) -> Row:
    return mover(scene), *[unrolled_die()] * scene.arrangement.position.mover.dice


def dice_sum(terms: tuple[int, ...]) -> Row:
    signed = (part for term in terms for part in ("+" if term > 0 else "−", die(abs(term))))
    return tuple(signed)[1:]


def any_sum(terms: tuple[int, ...]) -> Row:
    """The dice of a sum, with their signs left open."""
    return tuple(chain.from_iterable(("±", die(abs(term))) for term in terms))[1:]


def two_cards(target: int) -> Row:
    return cards.gap(), "+", cards.gap(), "=", str(target)


def friend_wanted(deck: cards.Deck, card: int) -> Row:
    return cards.card(deck.plain, card), "+", cards.gap(), "=", str(deck.target)


def friends(deck: cards.Deck, a: int, b: int) -> Row:
    return cards.card(deck, a), "+", cards.card(deck, b), "=", str(deck.target)


def cards_wanted(scene: Scene, text: str) -> Caption:
    picture = mover(scene), TO, square("", scene.side), TO, cards.back(scene.side)
    return Caption(text, picture, sought=Sought.CARD_SQUARES)


def to_goal(scene: Scene, fare: tuple[int, ...]) -> Row:
    deck = scene.deck(scene.side)
    paid = cards.pair(deck, *fare) if len(fare) > 1 else cards.card(deck, *fare)
    return mover(scene, cheering=True), paid, TO, goal()


def tap_pile(side: Side) -> Row:
    return hand(), cards.back(side)


def none_fits(scene: Scene) -> Row:
    """The dice, and the numbers within a step, each crossed out."""
    position = scene.arrangement.position
    player, board = position.mover, position.board
    near = {name for place in player.places for name in board.reach[place]} - player.squares
    numbers = sorted({board.numbers[name] for name in near})[:4]
    return *map(die, position.dice or ()), TO, *(crossed(square(number)) for number in numbers)
