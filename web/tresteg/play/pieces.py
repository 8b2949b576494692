"""Which piece is which. The rules see three like pieces, but the eye follows each one."""

from tresteg.rules import START, Player
from tresteg.rules.position import PIECES

GOAL = "goal"


def follow(
    player: Player, before: tuple[str, ...] = (), moved: int | None = None
) -> tuple[str, ...]:
    """Each piece's place. Pieces stay where they were, and `moved` is the first to give way."""
    free = sorted(player.squares) + [START] * player.start + [GOAL] * player.home
    staying = {}
    for piece in sorted(range(len(before)), key=lambda piece: piece == moved):
        if before[piece] in free:
            staying[piece] = before[piece]
            free.remove(before[piece])
    return tuple(staying.get(piece) or free.pop(0) for piece in range(PIECES))
