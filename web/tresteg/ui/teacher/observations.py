"""One player's part of a game, as a list of what was seen."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from tresteg.play.found import cards_met, pairs_laid
from tresteg.play.seats import Help
from tresteg.play.sitting import Sitting
from tresteg.rules import Side
from tresteg.teacher.summary import Numbers, observe
from tresteg.ui.nodes import Child, Node, h
from tresteg.ui.seating import face
from tresteg.words import Words, written_sum


def observations(t: Words, game: Sitting, side: Side) -> Node:
    seat = game.seats[side]
    who = t(f"level.{seat}") if isinstance(seat, Help) else t("games.computer")
    name = t(f"side.{side}") + (f" · {who}" if game.started else "")
    heading = h("h3", face(side, seat), name)
    listed = isinstance(seat, Help) and h("dl", _rows(t, game, side))
    return h(f"div.observed.{side}", heading, listed)


def _rows(t: Words, game: Sitting, side: Side) -> Iterator[Child]:
    seen = observe(game, side)
    met = [] if game.position.rules.has_pairs else cards_met(game, side)
    rows = {name: _counted(getattr(seen, name), write) for name, write in _WRITERS.items()} | {
        "numbers": list(map(str, met)),
        "steps": [str(seen.steps)],
        "wrong_steps": [str(seen.wrong_steps)] if seen.wrong_steps else [],
    }
    if not game.started:
        # A bare record has no log, so nothing is known of tries and help.
        laid = {"pairs": _counted(pairs_laid(game, side), written_sum)}
        rows = laid | {name: rows[name] for name in ("missed", "sums", "numbers", "steps")}
    for name, items in rows.items():
        if items:
            chips = (h("span.chip", item, dir="ltr") for item in items)
            yield h("div", h("dt", t(f"games.{name}")), h("dd", chips), data_seen=name)


def _counted(items: Iterable[Numbers], write: Callable[[Numbers], str]) -> list[str]:
    return [
        write(item) + (f" ({times}×)" if times > 1 else "")
        for item, times in Counter(items).items()
    ]


def _equation(numbers: Numbers) -> str:
    *terms, answer = numbers
    return f"{written_sum(terms)} {'=' if sum(terms) == answer else '≠'} {answer}"


_WRITERS: dict[str, Callable[[Numbers], str]] = {
    **dict.fromkeys(("first_try", "later", "helped", "missed", "wrong_pairs"), written_sum),
    **dict.fromkeys(("sums", "helped_sums", "wrong_sums"), _equation),
}
