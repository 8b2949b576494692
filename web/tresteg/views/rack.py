"""One player's rack above the stage: pile, dice cards, laid pairs and, while waiting, cards."""

from collections.abc import Iterator

from tresteg.art import cards
from tresteg.play.messages import PickPair, TakeCard
from tresteg.rules import Side
from tresteg.rules.dice import MAX_DICE
from tresteg.views.nodes import Child, Node, h
from tresteg.views.scene import Scene
from tresteg.views.widgets import flag


def rack(scene: Scene, side: Side) -> Node:
    laid = not scene.question and h("div.laid", _pairs(scene, side), _waiting_cards(scene, side))
    return scene.area(
        side,
        "rack",
        scene.t("{player}: pile and pairs", player=scene.name(side)),
        _pile(scene, side),
        h("div.earned", _dice_cards(scene, side)),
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


def _dice_cards(scene: Scene, side: Side) -> Iterator[Child]:
    # The die that a card earns waits for its own moment, after the question.
    arrangement = scene.game.history[-1].before if scene.question else scene.arrangement
    t, dice = scene.t, arrangement.position.player(side).dice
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


def _waiting_cards(scene: Scene, side: Side) -> Iterator[Child]:
    deck = scene.open_cards(side)
    for number in scene.arrangement.position.player(side).cards if side is not scene.side else ():
        label = scene.t("Number card {number}", number=number)
        yield h(
            "span.card", cards.small_card(deck, number), key=number, role="img", aria_label=label
        )
