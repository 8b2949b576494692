"""One player's rack above the stage: pile, dice cards, laid pairs and, while waiting, cards."""

from collections.abc import Iterator
from functools import lru_cache

from tresteg.art import cards
from tresteg.play.messages import PickPair, TakeCard
from tresteg.rules import Side
from tresteg.rules.dice import MAX_DICE
from tresteg.views.nodes import Child, Node, h
from tresteg.views.scene import Scene
from tresteg.views.widgets import flag
from tresteg.words import Words


def rack(scene: Scene, side: Side) -> Node:
    held = scene.arrangement.position.player(side).cards
    waiting = side is not scene.side and _waiting_cards(scene.t, scene.open_cards(side), held)
    laid = not scene.question and h("div.laid", _pairs(scene, side), waiting)
    # The die that a card earns waits for its own moment, after the question.
    shown = scene.game.history[-1].before if scene.question else scene.arrangement
    return scene.area(
        side,
        "rack",
        scene.t("{player}: pile and pairs", player=scene.name(side)),
        _pile(scene, side),
        _earned(scene.t, shown.position.player(side).dice),
        laid,
    )


def _pile(scene: Scene, side: Side) -> Node:
    position = scene.arrangement.position
    left = len(position.player(side).pile)
    if position.card_due and side is scene.side:  # It lies on the stage.
        return h("span.pile", data_left=0)
    label = scene.t("Pile, {number} left", number=left)
    return scene.target(
        side, "pile", TakeCard(), label, left > 0 and cards.back(side), data_left=left
    )


@lru_cache(8)
def _earned(t: Words, dice: int) -> Node:
    return h("div.earned", _dice_cards(t, dice))


def _dice_cards(t: Words, dice: int) -> Iterator[Child]:
    for count in range(2, MAX_DICE + 1):
        label = (
            t("Dice card: roll {number} dice", number=count)
            if dice >= count
            else t("Dice card for {number} dice, not earned yet", number=count)
        )
        picture = cards.dice_card(count)
        yield h("div.dice-card", picture, role="img", aria_label=label, data_earned=dice >= count)


def _pairs(scene: Scene, side: Side) -> Iterator[Child]:
    deck = scene.deck(side)
    for place, (low, high) in enumerate(scene.arrangement.position.player(side).pairs):
        name = f"pair-{side}-{place}"
        yield scene.target(
            side,
            "pair",
            PickPair(place),
            scene.t("{Friends} [{a} + {b} = {target}]", a=low, b=high, target=deck.target),
            cards.pair(deck, low, high),
            key=low,
            id=name,
            data_drag=name,
            aria_pressed=flag(side is scene.side and scene.selection.pair == place),
        )


@lru_cache(4)
def _waiting_cards(t: Words, deck: cards.Deck, held: tuple[int, ...]) -> tuple[Node, ...]:
    def card(number: int) -> Node:
        picture, label = cards.small_card(deck, number), t("Number card {number}", number=number)
        return h("span.card", picture, key=number, role="img", aria_label=label)

    return tuple(map(card, held))
