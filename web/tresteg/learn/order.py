"""Which card a relay asks next, and the order of a check."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from tresteg.learn.medals import Medal, Standing, group_of, groups, lower_cards
from tresteg.learn.progress import Progress
from tresteg.learn.thresholds import BETWEEN_MISS_AND_RETURN, RELAY_QUESTIONS
from tresteg.rules.cards import friend_of
from tresteg.rules.levels import Level
from tresteg.value import Value

_WEAKNESS = {
    Standing.NOT_YET: 5,
    Standing.WORKS_IT_OUT: 4,
    Standing.NOT_ASKED: 3,
    Standing.KNOWS: 2,
}


class Leg(Value):
    """One question of a relay. The runners are numbered from 0."""

    runner: int
    level: Level
    card: int
    missed: bool = False

    @property
    def numbers(self) -> set[int]:
        return {self.card, friend_of(self.card, self.level.target)}

    @property
    def group(self) -> int:
        return group_of(self.level, self.card)

    def gives_away(self, following: "Leg") -> bool:
        """Whether the following answer has just been on the screen, as a card or an answer."""
        return friend_of(following.card, following.level.target) in self.numbers


def next_leg(runner: int, level: Level, pupil: Progress, run: Sequence[Leg], rng: Random) -> Leg:
    """Every pair is asked, and the weakest most. A missed card comes back soon."""
    own = [leg for leg in run if leg.runner == runner]
    times, card_times = Counter(leg.group for leg in own), Counter(leg.card for leg in own)
    unasked = set(groups(level)) - set(times)
    # One question is kept in hand, since the partner's last one may rule a pair out.
    must_cover = len(unasked) >= RELAY_QUESTIONS - len(own) - 1
    weakness = {
        group: 1 if medal is Medal.GOLD and standing is Standing.KNOWS else _WEAKNESS[standing]
        for group, medal, standing in zip(
            groups(level), pupil.medals(level), pupil.standings(level), strict=True
        )
    }
    waiting = _missed(run)
    due = [
        leg.card
        for leg, since in waiting
        if leg.runner == runner and since >= BETWEEN_MISS_AND_RETURN
    ]
    due_next = [leg for leg, since in waiting if since + 1 >= BETWEEN_MISS_AND_RETURN]
    is_high = Counter((leg.group, 2 * leg.card > level.target) for leg in own)

    def drawbacks(leg: Leg) -> tuple[float, ...]:
        """The worst first."""
        return (
            bool(run) and run[-1].gives_away(leg),
            must_cover and leg.group not in unasked,
            due.index(leg.card) if leg.card in due else len(due),
            any(leg.gives_away(coming) for coming in due_next),
            bool(own) and leg.group == own[-1].group,
            times[leg.group] / weakness[leg.group],
            -weakness[leg.group],
            is_high[leg.group, 2 * leg.card > level.target],
            card_times[leg.card],
            rng.random(),
        )

    return min((Leg(runner, level, card) for card in level.cards), key=drawbacks)


def _missed(run: Sequence[Leg]) -> list[tuple[Leg, int]]:
    """The missed cards that have not come back yet, each with how many questions have followed."""
    return [
        (leg, len(run) - place - 1)
        for place, leg in enumerate(run)
        if leg.missed
        and not any(
            (later.runner, later.card) == (leg.runner, leg.card) for later in run[place + 1 :]
        )
    ]


def check_order(levels: Sequence[Level], rng: Random) -> list[Leg]:
    """Both cards of every pair for each runner, in turn, and none that gives the next away."""
    while True:
        order: list[Leg] = []
        left = [_both_cards(runner, level, rng) for runner, level in enumerate(levels)]
        turns = [legs for place in range(max(map(len, left))) for legs in left if place < len(legs)]
        for legs in turns:
            fitting = [leg for leg in legs if not (order and order[-1].gives_away(leg))]
            if not fitting:
                break
            order.append(rng.choice(fitting))
            legs.remove(order[-1])
        else:
            return order


def _both_cards(runner: int, level: Level, rng: Random) -> list[Leg]:
    """Where several pairs share a medal, one of them is drawn."""
    lows = [rng.choice(lower_cards(level, group)) for group in groups(level)]
    return [
        Leg(runner, level, card) for low in lows for card in (low, friend_of(low, level.target))
    ]
