"""A player's dice, the signs that join them under B, and the button that ends the turn."""

from collections.abc import Iterator

from tresteg.art.dice import die, unrolled_die
from tresteg.art.icons import icon
from tresteg.play.table import SIGNS
from tresteg.ui.nodes import Child, Node, h
from tresteg.ui.table.scene import Scene
from tresteg.ui.widgets import flag
from tresteg.words import written_sum

_SIGN_NAMES = {"+": "plus", "-": "minus"}


def tray(scene: Scene) -> Node:
    position = scene.table.position
    rolled = scene.active and position.dice is not None and not position.winner
    summing = position.rules.has_sums and len(position.dice or ()) > 1
    done = scene.t("table.done")
    return h(
        "div.tray",
        h("div.dice", _rolled(scene)) if rolled else _unrolled(scene),
        rolled and summing and _signs(scene),
        rolled and scene.target("done", "done", done, icon("check"), h("span", done)),
    )


def _unrolled(scene: Scene) -> Node:
    """Until a player's first roll, their opening die lies there."""
    count, sitting = scene.player.dice, scene.table.sitting
    face = sitting.opening_face(scene.side)
    if face and not scene.active:
        label = scene.t("name.die", number=face)
        return h("div.dice", h("div.die", die(face), key=face, role="img", aria_label=label))
    label = scene.t("name.roll_one" if count == 1 else "name.roll", number=count)
    return scene.target("dice.roll", "roll", label, [unrolled_die()] * count, data_focus="first")


def _rolled(scene: Scene) -> Iterator[Child]:
    for place, (face, used) in enumerate(scene.table.dice):
        yield scene.target(
            "die",
            f"die {place}",
            scene.t("name.used_die" if used else "name.die", number=face),
            die(face),
            key=place,
            aria_pressed=flag(scene.selection.has_die(place)),
            data_used=used,
        )


def _signs(scene: Scene) -> Node:
    chosen, terms = scene.selection, scene.table.terms
    buttons = (
        scene.target(
            "sign",
            f"sign {sign}",
            scene.t(f"say.{name}"),
            icon(name),
            aria_pressed=flag(chosen.sign == SIGNS[sign]),
        )
        for sign, name in _SIGN_NAMES.items()
    )
    ending = {1: " +", -1: " −", 0: " = ?" if len(terms) > 1 else ""}[chosen.sign]
    return h("div.signs", buttons, h("span.sum", written_sum(terms) + ending))
