"""The whole table: a bar on top, the field in the middle, and a mat on either side."""

from tresteg.art.cards import dice_card, winners_card
from tresteg.play.cues import Cue
from tresteg.rules import Side
from tresteg.ui.nodes import Child, Node, h
from tresteg.ui.table.lane import lane
from tresteg.ui.table.mat import mat
from tresteg.ui.table.pictures import picture
from tresteg.ui.table.scene import Scene
from tresteg.words import Words


def words_of(t: Words, cues: list[Cue]) -> str:
    return " ".join(t(cue.key, **cue.values) for cue in cues)


def message(scene: Scene, cues: list[Cue]) -> Node:
    """The first cue gives the picture, unless help follows it."""
    lead = cues[0] if cues[-1].kind != "help" or cues[0].kind == "miss" else cues[-1]
    art = picture(lead, scene.table.sitting.actor, scene.settings.frames)
    earned = (dice_card(told.values["number"]) for told in cues if told.key == "news.earned")
    text = words_of(scene.t, cues)
    return h(
        "div.message",
        h("span.pictures", art, earned, dir="ltr", aria_hidden="true"),
        h("p", text, data_long=len(text) > 70),
        data_kind=lead.kind,
        data_cues=" ".join(cue.key for cue in cues),
    )


def table_view(scene: Scene, name: str, bar: Child, footer: Child = None) -> Node:
    t, position = scene.t, scene.table.position
    scenes = [scene._replace(side=side) for side in Side]
    prize = h("div.prize", winners_card(), role="img", aria_label=t("name.prize"))
    return h(
        "main.table",
        h("h1.unseen", t(f"ruleset.{position.rules}"), tabindex=-1, data_title=True),
        h("div.bar", bar),
        h(
            "div.things",
            h("div.field", map(lane, scenes), not position.winner and prize),
            map(mat, scenes),
            dir="ltr",
        ),
        footer,
        key=name,
        style=f"--rows:{len(position.board.rows)}",
        data_screen=name,
        data_notice=bool(footer),
        data_turn=scene.table.sitting.actor,
        data_tap=scene.playing and scene.table.sitting.computers_turn and "hurry",
    )
