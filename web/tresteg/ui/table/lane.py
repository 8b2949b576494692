"""One half of the board: start circles, squares, goal and pieces. It knows no rules."""

from functools import lru_cache

from tresteg.art import board as art
from tresteg.art.icons import hand
from tresteg.art.pieces import piece
from tresteg.play.pieces import GOAL
from tresteg.rules import START, Side
from tresteg.rules.board import COLUMNS, column_of, row_of
from tresteg.ui.nodes import Node, h
from tresteg.ui.table.scene import Scene
from tresteg.ui.widgets import flag
from tresteg.words import Words


def lane(scene: Scene) -> Node:
    places = scene.table.pieces[scene.side]
    return scene.area(
        "lane",
        _goal(scene),
        h("div.squares", _squares(scene, places)),
        h("div.starts", (_start(scene, number, place) for number, place in enumerate(places))),
        (_piece(scene, number, place) for number, place in enumerate(places)),
        data_seeking=scene.active and _wants_cards(scene),
    )


def _wants_cards(scene: Scene) -> bool:
    cues = [scene.guidance.prompt, *scene.table.news]
    return any(cue.key.endswith(("need_cards", "_to_pay")) for cue in cues)


def _goal(scene: Scene) -> Node:
    label = scene.t("name.goal", number=scene.player.home)
    content = art.goal_flag(), h("span", scene.t("table.goal"))
    return scene.target("goal", "goal", label, content, data_landed=scene.player.home > 0)


def _squares(scene: Scene, places: tuple[str, ...]) -> list[Node]:
    board, active = scene.table.position.board, scene.active
    origin = scene.table.origin if active else None
    near = board.reach.get(origin or "", ())
    marks, pointed = (scene.guidance.marks, scene.guidance.hand) if active else ((), None)
    return [
        _square(
            scene.t,
            scene.side,
            name,
            board.numbers[name],
            name in board.card_squares,
            places.index(name) if name in places else None,
            name == origin,
            name in near,
            f"square {name}" in marks,
            f"square {name}" == pointed,
            name in places and not scene.table.position.card_due,
        )
        for row in range(len(board.rows), 0, -1)
        for name in (f"{column}{row}" for column in COLUMNS)
    ]


# Squares are most of the table and seldom change, so their nodes are reused.
@lru_cache(maxsize=256)
def _square(
    t: Words,
    side: Side,
    name: str,
    number: int,
    gives_card: bool,
    standing: int | None,
    chosen: bool,
    near: bool,
    marked: bool,
    pointed: bool,
    can_go_on: bool,
) -> Node:
    taken = standing is not None
    label = t("name.card_square" if gives_card else "name.square", number=number, square=name)
    label = t("name.taken", name=label, side=side) if taken else label
    return h(
        "button.square",
        h("span.tile", h("span.numeral", str(number)), gives_card and art.symbol()),
        pointed and hand(),
        key=name,
        data_tap=f"square {name}",
        aria_label=t("name.marked", name=label) if marked or pointed else label,
        aria_pressed=taken and flag(chosen),
        # Tab visits the pieces and the chosen one's neighbours; the arrow keys visit all.
        tabindex=0 if taken or near else -1,
        data_card=gives_card,
        data_marked=marked,
        data_pointed=pointed,
        data_drag=taken and f"piece-{side}-{standing}",
        # A piece that has just landed may be picked up at once, to go on.
        data_repeat=taken and can_go_on,
        data_focus=taken and "first",
    )


def _start(scene: Scene, number: int, place: str) -> Node:
    if place != START:
        return h("span.start", key=number)
    return scene.target(
        "start",
        f"start {number}",
        scene.t("name.start", side=scene.side, number=number + 1),
        key=number,
        aria_pressed=flag(scene.selection.piece == number),
        data_drag=f"piece-{scene.side}-{number}",
        data_focus="first",
    )


def _piece(scene: Scene, number: int, place: str) -> Node:
    """Placed in cells from the lane's top left corner, so that CSS can move it."""
    rows = len(scene.table.position.board.rows)
    if place == START:
        x, y = number + 0.5, rows + 1
    elif place == GOAL:
        x, y = number + 0.1, 0
    else:
        x, y = column_of(place), rows + 1 - row_of(place)
    return h(
        "div.piece",
        h("span.hop", piece(scene.side, place == GOAL), key=place),
        key=number,
        id=f"piece-{scene.side}-{number}",
        style=f"--x:{x};--y:{y}",
        data_place=place,
        data_chosen=scene.selection.piece == number,
    )
