"""One player's run-up: start circles, squares, sand pit and pieces."""

from functools import lru_cache

from tresteg.art import board as art
from tresteg.art.icons import hand, icon
from tresteg.art.pieces import Figure, piece
from tresteg.play.arrangement import GOAL
from tresteg.play.messages import Goal, PickSquare, PickStart
from tresteg.rules import START, Board, Move, Side
from tresteg.rules.board import COLUMNS, column_of, row_of
from tresteg.rules.position import PIECES
from tresteg.value import Value
from tresteg.views.nodes import Node, h
from tresteg.views.scene import Scene
from tresteg.views.widgets import flag
from tresteg.words import Words

_PLACES = (h("i"),) * PIECES


class _SquareState(Value):
    standing: int | None = None
    chosen: bool = False
    near: bool = False
    marked: bool = False
    pointed: bool = False
    can_go_on: bool = False


def lane(scene: Scene, side: Side) -> Node:
    position, places = scene.arrangement.position, scene.arrangement.pieces(side)
    held = scene.selection.piece if side is scene.side else None
    home = scene.t("Goal, {number} of 3 pieces", number=position.player(side).home)
    return scene.area(
        side,
        "lane",
        scene.t("{player}: lane", player=scene.name(side)),
        scene.target(side, "goal", Goal(), home, _PLACES, art.flag()),
        h("div.squares", _squares(scene, side, None if held is None else places[held])),
        side is not scene.side and _waving(scene),
        h("div.starts", (_start(scene, side, n, place, held) for n, place in enumerate(places))),
        (
            _piece(scene.figure(side), position.board, number, place, number == held)
            for number, place in enumerate(places)
        ),
    )


def _waving(scene: Scene) -> Node | None:
    """The answer to the waiting child's tap, while the stage is busy with the mover."""
    sign = icon("clock"), scene.figure(scene.side).face
    return h("span.waving", sign, key=scene.waved, aria_hidden="true") if scene.waved else None


def _squares(scene: Scene, side: Side, origin: str | None) -> list[Node]:
    position, places, mine = (
        scene.arrangement.position,
        scene.arrangement.pieces(side),
        side is scene.side,
    )
    board = position.board
    movers = [origin] if origin else places if scene.usable(side) and not position.card_due else []
    near = [name for place in movers for name in board.reach.get(place, ()) if position.dice]
    marked = {tap.square for tap in scene.marks if mine and isinstance(tap, PickSquare)}
    if mine and scene.selection.square:
        marked.add(scene.selection.square)
    pointed = scene.hand.square if mine and isinstance(scene.hand, PickSquare) else None
    last = scene.game.history[-1].action if scene.game.history else None
    landed = last.target if isinstance(last, Move) and not position.card_due else None
    states = {
        name: _SquareState(
            places.index(name) if name in places else None,
            name == origin,
            name in near,
            name in marked,
            name == pointed,
            name == landed and name != scene.selection.bumped,
        )
        for name in (*places, *near, *marked, pointed)
        if name
    }
    player = scene.name(side)
    return [
        _square(scene.t, side, player, name, number, card, states.get(name))
        for name, number, card in _top_down(board)
    ]


@lru_cache(2)
def _top_down(board: Board) -> list[tuple[str, int, bool]]:
    names = (f"{column}{row}" for row in range(len(board.rows), 0, -1) for column in COLUMNS)
    return [(name, board.numbers[name], name in board.card_squares) for name in names]


def square_label(t: Words, name: str, number: object, card: bool) -> str:
    if card:
        return t("{number}, card square {square}", number=number, square=name)
    return t("{number}, square {square}", number=number, square=name)


# Squares are most of the table and seldom change, so their nodes are reused.
@lru_cache(256)
def _square(
    t: Words,
    side: Side,
    player: str,
    name: str,
    number: int,
    card: bool,
    state: _SquareState | None,
) -> Node:
    state = state or _SquareState()
    taken, near, marked, pointed = (
        state.standing is not None,
        state.near,
        state.marked,
        state.pointed,
    )
    label = square_label(t, name, number, card)
    label = t("{name}, with {player} on it", name=label, player=player) if taken else label
    return h(
        "button.square",
        h("span.tile", h("span.numeral", str(number)), card and art.symbol()),
        pointed and hand(),
        key=name,
        tap=PickSquare(name),
        aria_label=t("{name}, marked", name=label) if marked or pointed else label,
        aria_pressed=taken and flag(state.chosen),
        # Tab visits the pieces and the chosen one's neighbours; the arrow keys visit all.
        tabindex=0 if taken or near else -1,
        data_card=card,
        data_near=near and not taken,
        data_marked=marked,
        data_pointed=pointed,
        data_drag=taken and f"piece-{side}-{state.standing}",
        # A piece that has just landed may be picked up at once, to go on.
        data_repeat=state.can_go_on,
        data_focus=taken and "first",
    )


def _start(scene: Scene, side: Side, number: int, place: str, held: int | None) -> Node:
    if place != START:
        return h("span.start", key=number)
    return scene.target(
        side,
        "start",
        PickStart(number),
        scene.t(
            "{player}: piece {number}, at the start", player=scene.name(side), number=number + 1
        ),
        key=number,
        aria_pressed=flag(held == number),
        data_drag=f"piece-{side}-{number}",
        data_focus="first",
    )


@lru_cache(32)
def _piece(figure: Figure, board: Board, number: int, place: str, chosen: bool) -> Node:
    """Placed in cells from the lane's top left corner, so that CSS can move it."""
    rows = len(board.rows)
    if place in (START, GOAL):
        x, y = (number + 0.5, rows + 1) if place == START else (number + 0.15, 0)
    else:
        x, y = column_of(place), rows + 1 - row_of(place)
    return h(
        "div.piece",
        h("span.hop", piece(figure, board.numbers.get(place), place == GOAL), key=place),
        key=number,
        id=f"piece-{figure.side}-{number}",
        style=f"--x:{x};--y:{y}",
        data_place=place,
        data_chosen=chosen,
    )
