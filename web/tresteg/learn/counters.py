"""The one picture that can be handled: frames, with counters to put in, move, cover and take.

A picture is how it begins and the moves that are left, so all that is kept of it is a number.
"""

from collections.abc import Iterable

from tresteg.learn.family import Family, Form
from tresteg.value import Value, replace

ROW, FRAME = 5, 10


class Disc(Value):
    """One counter."""

    cell: int | None  # None while it lies in the bowl.
    second: bool = False  # Of the second part, which has a colour and a shape of its own.
    covered: bool = False
    taken: bool = False


Handling = tuple[tuple[int, Disc], ...]  # What one tap does: which discs, and what they become.


class Counters(Value):
    cells: int
    discs: tuple[Disc, ...]
    moves: tuple[Handling, ...] = ()
    labels: tuple[str, ...] = ()  # Over each frame.
    has_bowl: bool = False
    worth: int = 1  # Of each disc.
    second_stands_out: bool = False  # The first part is faded, since it is not what is asked about.
    ten_stands_out: bool = False  # So is what lies beyond the first frame.

    def after(self, count: int) -> "Counters":
        discs = dict(enumerate(self.discs)) | {n: d for move in self.moves[:count] for n, d in move}
        return replace(self, discs=tuple(discs.values()), moves=self.moves[count:])

    @property
    def finished(self) -> "Counters":
        return self.after(len(self.moves))

    @property
    def waiting(self) -> list[int]:
        """The empty cells that the moves will fill."""
        moved = ((self.discs[n].cell, disc.cell) for move in self.moves for n, disc in move)
        return [to for at, to in moved if to is not None and to != at]

    def adding(self, cells: Iterable[int], second: bool) -> "Counters":
        """Further discs that lie in these cells from the start."""
        return replace(self, discs=(*self.discs, *(Disc(cell, second) for cell in cells)))

    def putting(self, cells: range, second: bool) -> "Counters":
        """Further discs from the bowl: one by one, but a whole frame at once."""
        first = len(self.discs)
        new = tuple((n, Disc(cell, second)) for n, cell in enumerate(cells, first))
        discs = *self.discs, *(Disc(None, second) for _ in cells)
        return replace(self, discs=discs, moves=self.moves + _taps(new), has_bowl=True)

    def changing(self, discs: Iterable[int], at_once: bool = False, **to: bool) -> "Counters":
        now = self.finished.discs
        changed = tuple((n, replace(now[n], **to)) for n in discs)
        return replace(self, moves=self.moves + ((changed,) if at_once else _taps(changed)))

    def moving(self, discs: Iterable[int], cells: Iterable[int]) -> "Counters":
        pairs = zip(discs, cells, strict=False)
        moves = tuple(((n, replace(self.discs[n], cell=cell)),) for n, cell in pairs)
        return replace(self, moves=self.moves + moves)


def _taps(changes: Handling) -> tuple[Handling, ...]:
    frames = dict[int, list[tuple[int, Disc]]]()
    for change in changes:
        frames.setdefault((change[1].cell or 0) // FRAME, []).append(change)
    whole = (tuple(some) for some in frames.values())
    return tuple(tap for some in whole for tap in ([some] if len(some) == FRAME else zip(some)))


def _counted(family: Family) -> tuple[int, int, int]:
    """The discs of each part, and what one is worth."""
    worth = 10 if family.whole > 2 * FRAME else 1
    return family.part // worth, family.other // worth, worth


def fits_frames(family: Family) -> bool:
    return family.whole <= 2 * FRAME or not (family.part % 10 or family.other % 10)


def _room_for(total: int) -> int:
    """Whole frames, where fewer cells would tell the sum."""
    return FRAME if total <= FRAME else 2 * FRAME


def to_see(family: Family, form: Form, in_rows: bool = False) -> Counters:
    """The help for a question. `in_rows` lays two like parts one above the other."""
    part, other, worth = _counted(family)
    total = part + other
    if form.is_sum:  # It starts from its larger part.
        large, small = max(part, other), min(part, other)
        start = ROW if in_rows else large
        begun = Counters(_room_for(total), (), worth=worth).adding(range(large), False)
        return begun.putting(range(start, start + small), True)
    if not form.is_minus:
        begun = Counters(total, (), worth=worth).adding(range(part), False)
        return begun.putting(range(part, total), True)
    left, taken = range(other), range(other, total)
    if in_rows:
        left, taken = (range(other), range(ROW, ROW + part))
    elif part == FRAME < total:  # The full frame goes, and the ones stay where they lie.
        left, taken = range(FRAME, total), range(FRAME)
    whole = Counters(FRAME if in_rows else total, (), worth=worth)
    whole = whole.adding(left, False).adding(taken, True)
    return whole.changing(reversed(range(other, total)), taken=True)


def to_build(family: Family, form: Form, in_rows: bool = False) -> Counters:
    """A level's opening: both parts are put in, and where a part is asked for, it is covered."""
    part, other, worth = _counted(family)
    total, start = part + other, ROW if in_rows else part
    empty = Counters(_room_for(total) if form.is_sum else total, (), worth=worth)
    built = empty.putting(range(part), False).putting(range(start, start + other), True)
    return built if form.is_sum else built.changing(range(part, total), at_once=True, covered=True)


def to_hide(whole: int, all_of_it: bool = False) -> Counters:
    """All of it lies there, and each tap covers one more. Unless all may go, at most nine do."""
    total, _, worth = _counted(Family(whole, 0))
    full = Counters(total, (), worth=worth).adding(range(total), False)
    last = -1 if all_of_it else max(total - FRAME, 0)
    taps = (((n, Disc(n, covered=True)),) for n in range(total - 1, last, -1))
    return replace(full, moves=tuple(taps))
