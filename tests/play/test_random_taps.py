"""A child who taps and drags anything, and now and then does what the game is about."""

from collections import Counter

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from tests import in_play as at
from tests.desk import desk_at
from tests.soak import in_soak
from tresteg.coach.pointing import next_tap
from tresteg.learn.help import Help
from tresteg.message import Digit, Escape, Rub
from tresteg.play.table import steps
from tresteg.rules import HIGH, Side
from tresteg.value import replace
from tresteg.views.captions.stage import caption_of
from tresteg.words import languages, words_for

STARTS = [
    ("A", ("",), {}),
    ("A", (*at.TEN_CARDS, "roll 4 1"), {}),
    ("A", (*at.LAST_ROW, ""), {"red": "easy"}),
    ("B", (*at.THREE_CARDS, "pair 3 7, roll 5 3 1"), {}),
    ("B", (*at.LAST_ROW, "roll 4 1"), {"levels": ("5", "100"), "link": "ask=off"}),
    ("B", (*at.ONE_CARD, "roll 4 1"), {"levels": ("100", "100"), "red": "best"}),
    ("B", (*at.ONE_CARD, "roll 5 3"), {"board": HIGH}),
    ("C", (*at.LAST_ROW_C, ""), {"levels": ("tens", "5")}),
]
KINDS = ["square", "start", "die", "sign", "card", "pair", "answer", "digit", "goal", "wait"]
KINDS += ["roll", "pile", "done", "undo", "help", "hurry", "rub", "picture"]
ANY = st.integers(0, 23)
reached = Counter()


class WildChild(RuleBasedStateMachine):
    def __init__(self, start):
        super().__init__()
        self.start = start

    @initialize(help_=st.sampled_from(Help))
    def sit_down(self, help_):
        rules, before, more = self.start
        self.desk = desk_at(rules, *before, yellow=help_, animals=("fox", None), **more)
        self.played = len(self.desk.actions)

    @property
    def game(self):
        return self.desk.world.game

    def pick(self, kind, which, **attributes):
        """Squares are most of the table, so the kind of thing is chosen first."""
        nodes = self.desk.find(data_tap=True, **attributes)
        names = [node.attributes["data-tap"] for node in nodes]
        kinds = [kind for kind in KINDS if any(name.startswith(kind) for name in names)]
        fitting = [name for name in names if kinds and name.startswith(kinds[kind % len(kinds)])]
        return fitting[which % len(fitting)] if fitting else ""

    @rule(kind=ANY, which=ANY)
    def tap(self, kind, which):
        name = self.pick(kind, which)
        if self.desk.offers(name):
            self.desk.tap(name)

    @rule(thing=st.tuples(ANY, ANY), onto=st.tuples(ANY, ANY))
    def drag(self, thing, onto):
        name = self.pick(*thing, data_drag=True)
        reached["drag"] += self.desk.offers(name)
        self.desk.drag(name, self.pick(*onto))

    @rule(key=st.sampled_from([Escape(), Rub(), *map(Digit, range(10))]))
    def press(self, key):
        self.desk.send(key)

    @rule(taps=st.integers(1, 6))
    def follow_the_help(self, taps):
        desk = self.desk
        for _ in range(taps):
            name = "hurry" if desk.offers("hurry") else desk.pointed or "help"
            if desk.offers(name):
                desk.tap(name)

    @rule()
    def play_well(self):
        if self.desk.screen == "game":
            self.desk.send(Escape())
            if self.desk.offers("digit 1"):  # A wild tap may have left digits in the box.
                self.desk.send(Rub())
                self.desk.send(Rub())
            self.desk.play_action()

    @rule(which=ANY)
    def step_with_the_most_dice(self, which):
        desk = self.desk
        desk.hurry()
        desk.send(Escape())
        if desk.offers("done") and (moves := steps(self.game.position)):
            step = max(moves[which % len(moves) :], key=lambda move: len(move.pay.terms))
            played = len(self.game.history)
            for _ in range(7):  # Three dice, two signs, the piece and the square.
                if len(self.game.history) == played:
                    desk.tap(next_tap(desk.runtime.app.top.table(desk.world), step).spelled)
            assert desk.actions[played] == str(step)

    @invariant()
    def the_table_is_whole(self):
        desk, game = self.desk, self.game
        for side in Side:
            standing = set(game.arrangement.pieces(side)) - {"start", "goal"}
            assert standing == game.position.player(side).squares
        if desk.screen == "game":
            assert "<svg" in desk.html("show") or "<svg" in desk.html("equation")
            for language in languages():
                assert "None" not in caption_of(replace(desk.scene, t=words_for(language))).text

    def teardown(self):
        game, saved = self.game, self.desk.game
        assert (saved.arrangement, saved.log, saved.replies) == (
            game.arrangement,
            game.log,
            game.replies,
        )
        for action in self.desk.actions[self.played :]:
            reached["sum" if "+" in action or "-" in action else action.split()[0]] += 1
        reached["question"] += len(game.replies)
        reached["miss"] += sum(note.kind == "miss" for note in game.log)


@pytest.mark.parametrize(("children", "taps"), [(2, 24), in_soak(13, 30)])
def test_wild_taps_and_drags_reach_the_whole_game_and_leave_it_whole(children, taps):
    reached.clear()
    quickly = settings(
        max_examples=children,
        stateful_step_count=taps,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
        phases=[Phase.generate],
    )
    for start in STARTS:  # Left to chance, so few children might all miss the last rows.
        run_state_machine_as_test(lambda start=start: WildChild(start), settings=quickly)
    wanted = "pair", "sum", "question", "home", "miss", "drag"
    assert [what for what in wanted if not reached[what]] == []
