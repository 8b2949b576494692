"""The relay's run, with its two runners and the baton, and the triple jump that ends it."""

from functools import lru_cache

from tresteg.art.athlete import Pose, athlete
from tresteg.art.board import flag, pit_place, sand_pit, splash
from tresteg.art.icons import burst
from tresteg.art.pieces import Figure
from tresteg.play.relay import Relay
from tresteg.rules import Side
from tresteg.views.names import player_name
from tresteg.views.nodes import Child, Node, h
from tresteg.views.venue import venue_view
from tresteg.words import Words


def runner_of(relay: Relay, side: Side) -> Figure:
    entrant = relay.entrant(side)
    return Figure(side, entrant.who, entrant.lessons)


def venues(relay: Relay) -> Child:
    """The runner's is shown. The other lies ready, so that one can fade into the other."""
    levels = dict.fromkeys(relay.entrant(side).level for side in relay.runners)
    return [venue_view(level, level is relay.entrant(relay.runner).level) for level in levels]


def track(t: Words, relay: Relay) -> Node:
    """Each stride leaves a mark, and a long one a star. Whoever has the baton runs ahead."""
    places, done = relay.footprints, relay.finished
    marks = (
        _mark(n, reply.side, relay.is_long(reply), at)
        for n, (reply, at) in enumerate(zip(done, places, strict=True))
    )
    cheers = bool(relay.question and relay.question.solved) and not relay.is_check

    def runner(side: Side) -> Node:
        leads = side is relay.runner
        pose = Pose.RUNNING if leads else Pose.CHEERING if cheers else Pose.STANDING
        body = h("span.stride", athlete(runner_of(relay, side), pose, leads), key=len(done))
        return h(f"span.racer.{side}", body, data_leads=leads)

    label = t(
        "Question {number} of {total}",
        number=min(len(done) + 1, len(relay.turns)),
        total=len(relay.turns),
    )
    team = h(
        "div.team", map(runner, relay.runners), style=f"--at:{places[-1] if places else 0:.3f}"
    )
    return h(
        "div.track",
        h("div.lap", marks, team),
        h("div.track-pit", flag()),
        role="img",
        aria_label=label,
    )


@lru_cache(64)
def _mark(number: int, side: Side, is_long: bool, at: float) -> Node:
    return h(f"i.{side}", is_long and burst(), key=number, style=f"--at:{at:.3f}")


def asked_one(t: Words, relay: Relay) -> Node:
    """The face of whoever is to tap, large on their own side of the stage."""
    figure = runner_of(relay, relay.actor)
    return h(
        f"div.asked-one.{relay.actor}", figure.face, role="img", aria_label=player_name(t, figure)
    )


def written_length(t: Words, centimetres: int) -> str:
    metres, hundredths = centimetres // 100, f"{centimetres % 100:02}"
    # Translators: a length in metres, with your language's decimal sign.
    return t("{whole}.{hundredths}", whole=metres, hundredths=hundredths)


def jump(t: Words, relay: Relay) -> Node:
    runners = (athlete(runner_of(relay, side), Pose.CHEERING) for side in relay.runners)
    length = t("{number} m", number=written_length(t, relay.centimetres))
    landing = h(
        "div.landing",
        splash(),
        h("div.jumpers", runners),
        not relay.is_check and h("b.length", length, dir="auto"),
        style=f"--at:{pit_place(relay.centimetres / 100):.3f};--board:{pit_place(0):.3f}",
        data_far=pit_place(relay.centimetres / 100) > 0.6,
    )
    return h("div.long-jump", sand_pit(), landing)
