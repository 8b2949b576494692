"""The whole table: a lane on either side, and between them the stand, the racks and the stage."""

from functools import cache

from tresteg.art import faces
from tresteg.art.cards import winners_card
from tresteg.coach.remarks import Tone
from tresteg.learn.animals import Animal
from tresteg.message import Hurry
from tresteg.rules import Side
from tresteg.views.captions.caption import Caption, Sought
from tresteg.views.lane import lane
from tresteg.views.names import rules_name
from tresteg.views.nodes import Child, Node, h
from tresteg.views.rack import rack
from tresteg.views.scene import Mode, Scene
from tresteg.views.stage import stage, tone_of

_CROWD = (
    (Animal.KOALA, Animal.PIG, Animal.OWL, Animal.LION),
    (Animal.FROG, Animal.BEAR, Animal.RABBIT, Animal.PENGUIN),
)


@cache
def stand(cheering: bool) -> Node:
    left, right = (h("div.crowd", map(faces.face_of, half)) for half in _CROWD)
    prize = h("div.prize", winners_card())
    return h("div.stand", left, prize, right, data_cheering=cheering, aria_hidden="true")


def table_view(
    scene: Scene,
    caption: Caption,
    name: str,
    left: Child,
    right: Child,
    corner: Child = None,
    warning: Child = None,
) -> Node:
    position = scene.arrangement.position
    cheering = scene.mode is Mode.WATCHING and tone_of(scene) is Tone.GOOD
    return h(
        "main.table",
        h(
            "h1.unseen",
            rules_name(scene.t, position.rules, position.mover.target),
            tabindex=-1,
            data_title=True,
        ),
        h("div.bar", h("div.tools", left), stand(cheering), h("div.tools", right)),
        (lane(scene, side) for side in Side),
        h("div.racks", (rack(scene, side) for side in Side)),
        stage(scene, caption, corner),
        warning,
        key=name,
        tap=Hurry() if scene.mode is Mode.WATCHING else None,
        dir="ltr",
        style=f"--rows:{len(position.board.rows)}",
        data_screen=name,
        data_notice=bool(warning),
        data_turn=scene.side,
        data_seeking=Sought.EVERYTHING if scene.points_out else caption.sought,
    )
