"""When a child gets a nudge, a clue or the answer about the next move, and what it is."""

from tresteg.coach.remarks import Advice, Remark
from tresteg.play.arrangement import Arrangement
from tresteg.play.log import Topic, topic_of
from tresteg.play.selection import Selection
from tresteg.play.table import Table, steps
from tresteg.rules import Action, End, Home, Lay, Move, Position, Sum, apply, legal_actions
from tresteg.rules.board import row_of
from tresteg.rules.cards import friend_of
from tresteg.rules.referee import fares
from tresteg.strategy.hint import Hint
from tresteg.value import Value, replace

MISSES_BEFORE_HELP = 2


class Tutor(Value):
    """The misses and the help since the last action, and the nudges since the turn began."""

    nudged: frozenset[Topic] = frozenset()
    misses: tuple[Action, ...] = ()
    hint: Hint | None = None
    answer_shown: bool = False

    def overlooked(self, arrangement: Arrangement) -> Action | None:
        """What ending the turn would leave: a pair, the goal, or a step forward.

        After one step, a child who leaves a plain step is taken to mean it.
        """
        actions = legal_actions(arrangement.position)
        if End() not in actions:
            return None
        moves = [action for action in actions if isinstance(action, Move)]
        forward = [step for step in moves if row_of(step.target) > row_of(step.origin)]
        plain = {step.target for step in moves if topic_of(step) is Topic.STEP}
        stepping = [step for step in forward if step.target not in plain]
        if not (self.nudged or any(die.used for die in arrangement.dice)):
            stepping += (step for step in forward if topic_of(step) is Topic.STEP)
        left = [*(action for action in actions if isinstance(action, Lay | Home)), *stepping[:1]]
        return next((action for action in left if topic_of(action) not in self.nudged), None)

    def missed(self, attempt: Action) -> "Tutor":
        return replace(self, misses=(*self.misses[-MISSES_BEFORE_HELP:], attempt))

    def following(self, table: Table) -> "Tutor":
        """A hint goes when the child picks up something else, or it would point the wrong way."""
        if self.hint is None:
            return self
        chosen, action = table.in_hand, self.hint.action
        match action:
            case Move(origin, _, pay):
                if self.answer_shown:
                    fits = chosen.dice == table.ready_for(action).selection.dice and not chosen.sign
                else:
                    fits = not table.live_sum or Sum.of(table.live_sum) == pay
                stands = fits and table.origin == origin and table.selection.card is None
            case Lay(pair):
                stands = chosen.card is not None and table.position.mover.cards[chosen.card] in pair
            case Home(origin):
                stands = table.origin == origin and not table.selection.dice
            case _:
                stands = table.selection == Selection()
        return self if stands else replace(self, hint=None, answer_shown=False)

    def helping(self, table: Table, at_once: bool) -> "Tutor":
        """A clue first and the answer second. Some things leave nothing to work out."""
        hint = self.hint or _hint_about(table, self.misses)
        has_clue = isinstance(hint.action, Lay | Move) or (
            hint.action == End() and table.position.dice
        )
        return replace(self, hint=hint, answer_shown=bool(at_once or self.hint or not has_clue))


def can_pay(position: Position) -> bool:
    """Whether the mover has what the goal costs, laid or not."""
    return bool(fares(position) or (position.rules.has_pairs and position.mover.open_pairs))


def _hint_about(table: Table, misses: tuple[Action, ...]) -> Hint:
    """What the child was trying to do, if it can be done; else the best action of that kind."""
    from tresteg.strategy.hints import hint, reason_for  # Slow to load, and seldom needed.

    position, attempt = table.position, misses[-1] if misses else None
    if (
        meant := _being_built(table)
        or _pair_meant(position, misses)
        or _card_meant(position, attempt)
        or _step_meant(position, attempt)
    ):
        return Hint(meant, reason_for(position, meant))
    best = following = hint(position)
    while isinstance(attempt, Move) and isinstance(following.action, Lay):
        position = apply(position, following.action)
        following = hint(position)
    return following if isinstance(following.action, Move) else best


def _being_built(table: Table) -> Action | None:
    """The step to the square that waits or with the sum that is built, or the held card's pair."""
    if square := table.selection.square:
        usable = table.steps_with(table.live_sum) if table.live_sum else steps(table.position)
        return next((step for step in usable if step.target == square), None)
    mover, place = table.position.mover, table.in_hand.card
    if table.live_sum:
        return _best_of(table.steps_with(table.live_sum), table.origin)
    if place is not None and table.position.rules.has_pairs:
        return Lay((mover.cards[place], friend_of(mover.cards[place], mover.target)))
    return None


def _pair_meant(position: Position, misses: tuple[Action, ...]) -> Lay | None:
    """The pair of the card that has been tried most, with that card first."""
    mover = position.mover
    tried = [card for miss in misses if isinstance(miss, Lay) for card in miss.pair]
    able = [card for card in reversed(tried) if any(card in pair for pair in mover.open_pairs)]
    if not (able and isinstance(misses[-1], Lay)):
        return None
    card = max(able, key=tried.count)
    return Lay((card, friend_of(card, mover.target)))


def _card_meant(position: Position, attempt: Action | None) -> Move | None:
    """A step that fetches a card, for a child who tries the goal and cannot pay."""
    if not isinstance(attempt, Home) or can_pay(position):
        return None
    if not position.board.on_last_row(attempt.origin):
        return None
    fetching = [step for step in steps(position) if step.target in position.board.card_squares]
    return _best_of(fetching, attempt.origin)


def _step_meant(position: Position, attempt: Action | None) -> Move | None:
    """A step forward with the piece that was tried, and with the same die if that can be done."""
    if not isinstance(attempt, Move):
        return None
    own = (step for step in steps(position) if step.origin == attempt.origin)
    forward = [step for step in own if row_of(step.target) > row_of(step.origin)]
    return min(
        forward, key=lambda step: (step.pay != attempt.pay, len(step.pay.terms)), default=None
    )


def _best_of(moves: list[Move], origin: str | None) -> Move | None:
    """The furthest forward, and with the piece that was tried if that can be done."""
    return min(moves, key=lambda step: (step.origin != origin, -row_of(step.target)), default=None)


def nudge(overlooked: Action) -> Remark:
    match overlooked:
        case Lay():
            return Remark(Advice.NUDGE_PAIR)
        case Home(_, fare):
            return Remark(Advice.NUDGE_GOAL, fare)
        case Move(pay=pay) if len(pay.terms) > 1:
            return Remark(Advice.NUDGE_SUM, dice=pay.terms)
    return Remark(Advice.NUDGE_STEP)


def advice(position: Position, hint: Hint, answer: bool) -> Remark:
    """The hint's clue, or with `answer`, the hint itself and its reason."""
    match hint.action:
        case Lay(cards):
            return Remark(hint.reason if answer else Advice.CLUE_PAIR, cards)
        case Move(pay=pay):
            clue = Advice.CLUE_SUM if len(pay.terms) > 1 else Advice.CLUE_STEP
            return Remark(hint.reason if answer else clue, dice=pay.terms)
        case End() if not answer and position.dice:
            return Remark(Advice.CLUE_LOOK)
        case Home(_, fare):
            return Remark(hint.reason, fare)
    return Remark(hint.reason)
