"""The relay's track, its two runners at the sides, and the jump that ends it."""

from tresteg.art.board import baton, flag, sand_pit, splash
from tresteg.art.icons import burst
from tresteg.art.pieces import Figure, piece
from tresteg.play.relay import LONGEST_JUMP, SHORTEST_JUMP, Relay
from tresteg.rules import Side
from tresteg.views.names import player_name
from tresteg.views.nodes import Node, h
from tresteg.words import Words


def runner_of(relay: Relay, side: Side) -> Figure:
    return Figure(side, relay.entrant(side).who)


def track(t: Words, relay: Relay) -> Node:
    """Each stride leaves a mark, and a long one a star."""
    places, done = relay.footprints, relay.finished
    marks = (
        h(f"i.{reply.side}", relay.is_long(reply) and burst(), key=n, style=f"--at:{at:.3f}")
        for n, (reply, at) in enumerate(zip(done, places, strict=True))
    )
    leaping = bool(done) and relay.is_long(done[-1])
    runners = (
        h(
            "span",
            piece(runner_of(relay, side), cheering=leaping),
            side is relay.runner and baton(),
            key=side,
        )
        for side in relay.runners
    )
    team = h("div.stride", runners, key=len(done), data_long=leaping)
    label = t(
        "Question {number} of {total}",
        number=min(len(done) + 1, len(relay.turns)),
        total=len(relay.turns),
    )
    lap = h("div.lap", marks, h("div.team", team, style=f"--at:{places[-1] if places else 0:.3f}"))
    return h("div.track", lap, h("div.track-pit", flag()), role="img", aria_label=label)


def runner_card(t: Words, relay: Relay, side: Side) -> Node:
    """Large, and with the baton, for the one who is asked."""
    figure, is_asked = runner_of(relay, side), side is relay.actor
    return h(
        f"div.runner-card.{side}",
        piece(
            figure,
            cheering=is_asked
            and bool(relay.question and relay.question.solved)
            and not relay.is_check,
        ),
        h("span.hand-over", is_asked and side is relay.runner and baton()),
        role="img",
        aria_label=player_name(t, figure),
        data_active=is_asked,
    )


def jump(t: Words, relay: Relay) -> Node:
    """A check ends on a jump of one length for all, since it gives no verdict."""
    metres = (SHORTEST_JUMP + LONGEST_JUMP) // 2 if relay.is_check else relay.metres
    share = (metres - SHORTEST_JUMP) / (LONGEST_JUMP - SHORTEST_JUMP)
    runners = (piece(runner_of(relay, side), cheering=True) for side in relay.runners)
    length = not relay.is_check and h("b.length", t("{number} m", number=metres), dir="auto")
    landing = h(
        "div.landing",
        splash(),
        h("div.jumpers", runners),
        length,
        style=f"--at:{(250 + 240 * share) / 560:.3f}",
    )
    return h("div.long-jump", sand_pit(SHORTEST_JUMP, LONGEST_JUMP), landing)
