"""One player's mat beside the board: pile, dice cards, open cards, pairs and dice."""

from collections.abc import Iterator

from tresteg.art import cards
from tresteg.play.seats import Help
from tresteg.rules.dice import MAX_DICE
from tresteg.ui.nodes import Child, Node, h
from tresteg.ui.seating import face
from tresteg.ui.table.scene import Scene
from tresteg.ui.table.tray import tray
from tresteg.ui.widgets import flag


def mat(scene: Scene) -> Node:
    seat = scene.table.sitting.seats[scene.side]
    won = scene.table.position.winner is scene.side
    portrait = cards.winners_card() if won else face(scene.side, seat)
    return scene.area(
        "mat",
        h("div.shelf", h("div.portrait", portrait), _pile(scene), _dice_cards(scene)),
        h("div.cards", _pairs(scene), _open_cards(scene)),
        tray(scene),
    )


def _pile(scene: Scene) -> Node:
    left = len(scene.player.pile)
    label = scene.t("name.pile", number=left)
    return scene.target(
        "pile", "pile", label, bool(left) and cards.back(scene.side), data_left=left
    )


def _dice_cards(scene: Scene) -> Iterator[Child]:
    for count in range(2, MAX_DICE + 1):
        earned = scene.player.dice >= count
        label = scene.t("name.dice_card" if earned else "name.dice_card_waiting", number=count)
        yield h(
            "div.dice-card",
            cards.dice_card(count),
            key=count,
            role="img",
            aria_label=label,
            data_earned=earned,
        )


def _pairs(scene: Scene) -> Iterator[Child]:
    for place, (low, high) in enumerate(scene.player.pairs):
        yield scene.target(
            "pair",
            f"pair {place}",
            scene.t("name.pair", a=low, b=high),
            cards.pair(low, high, scene.settings.frames),
            key=low,
            aria_pressed=flag(scene.selection.pair == place),
        )


def _open_cards(scene: Scene) -> Iterator[Child]:
    settings, pairing = scene.settings, scene.table.position.rules.has_pairs
    alone = scene.table.sitting.seats[scene.side] is Help.OWN
    for place, number in enumerate(scene.player.cards):
        name = f"card-{scene.side}-{place}"
        yield scene.target(
            "card",
            f"card {place}",
            scene.t("name.card", number=number),
            cards.card(number, pairing and settings.friend_marks and not alone, settings.frames),
            key=number,
            id=name,
            aria_pressed=flag(scene.selection.card == place),
            data_drag=pairing and name,
        )
