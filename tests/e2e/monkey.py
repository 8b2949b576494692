"""A seeded monkey that taps, drags, presses keys, turns the screen and reloads."""

import json
import random
from collections import Counter

from tests.e2e.agreement import differences
from tests.e2e.player import Player
from tests.e2e.scenes import LAYOUT_FAULTS, SIZES, viewport
from tests.e2e.stand_ins import ALL_VOICES
from tresteg.play import save

KEYS = ["Tab", "Shift+Tab", "Enter", "Space", "Escape", "a", "5"]
KEYS += [f"Arrow{way}" for way in ("Up", "Down", "Left", "Right")]
PATIENCE = 300  # Events at the table without a new action.
BUTTONS = ":is(.backdrop, .page:not([inert])) button:enabled"
SPOTS = """([selector, draws]) => {
    const all = [...document.querySelectorAll(selector)].filter((button) => button.offsetWidth);
    return all.length ? draws.map((draw) => {
        const button = all[Math.floor(draw * all.length)];
        button.scrollIntoView({ block: "nearest" });
        const box = button.getBoundingClientRect();
        return [box.x + box.width / 2, box.y + box.height / 2];
    }) : null;
}"""
# Links lead out of the game, and files and paper need a person.
STAY_INSIDE = """window.print = () => {};
addEventListener("click", (e) => e.target.closest("a, [type=file]") && e.preventDefault(), true)"""


class Monkey:
    def __init__(self, page, url, seed):
        page.add_init_script(STAY_INSIDE)
        page.add_init_script(ALL_VOICES)
        self._page, self._rng = page, random.Random(seed)
        self._player = Player(page, seed).open(url)
        self.seen = Counter()
        self.reached, self.won, self._stalled = set(), set(), 0
        self._habits = {
            self._tap_a_button: 14,
            self._tap_at_the_table: 16,
            self._follow_the_hand: 46,
            self._tap_anywhere: 5,
            self._double_click: 3,
            self._drag: 6,
            self._press_a_key: 9,
            self._pass_the_gate: 0.5,
            self._go_back: 0.4,
            self._turn_the_screen: 0.3,
            self._player.reload: 0.2,
        }

    def run(self, events):
        for number in range(events):
            if number % 1000 == 999:
                print(f"{number + 1} of {events}", flush=True)
            (habit,) = self._rng.choices(list(self._habits), self._habits.values())
            habit()
            try:
                self._check()
            except AssertionError as error:
                raise AssertionError(f"event {number}, {habit.__name__}: {error}") from error

    def _spots(self, selector, count=1):
        return self._page.evaluate(SPOTS, [selector, [self._rng.random() for _ in range(count)]])

    def _press(self, selector):
        if spots := self._spots(selector):
            self._rng.choice([self._page.mouse.click, self._page.touchscreen.tap])(*spots[0])
        return bool(spots)

    def _anywhere(self):
        return [self._rng.randrange(side) for side in self._page.viewport_size.values()]

    def _tap_a_button(self):
        self._press(BUTTONS)

    def _tap_at_the_table(self):
        self._press(f"{BUTTONS}:is(.things *)")

    def _follow_the_hand(self):
        """Gets games played to their end, so that the other habits meet every stage of one."""
        wishes = [
            "[data-pointed], [data-tap=hurry]",
            "[data-tap=help], .go, [data-tap^=play], [data-tap^=face]",
            # A child on their own has no help, and may as well ask for some.
            "[data-tap=settings], [data-tap$=show][aria-pressed=false]",
            "[data-tap=close], [data-tap=leave], [data-tap=done]",
        ]
        if self._player.screen.startswith("teacher"):
            wishes = ["*"]
        any(self._press(f"{BUTTONS}:is({wish})") for wish in wishes)

    def _tap_anywhere(self):
        self._page.touchscreen.tap(*self._anywhere())

    def _double_click(self):
        self._page.mouse.dblclick(*self._spots(BUTTONS)[0])

    def _drag(self):
        (start,) = self._spots(f"{BUTTONS}[data-drag]") or [self._anywhere()]
        end = self._rng.choice([self._spots(BUTTONS)[0], self._anywhere(), (-20, -20)])
        self._page.mouse.move(*start)
        self._page.mouse.down()
        self._page.mouse.move(*end, steps=2)
        self._page.mouse.up()

    def _press_a_key(self):
        self._page.keyboard.press(self._rng.choice(KEYS))

    def _pass_the_gate(self):
        if self._player.screen == "game":
            self._player.tap("pause", "first")
        if self._player.screen == "first":
            self._player.enter_teachers_page()

    def _go_back(self):
        if self._page.evaluate("history.state") != "first":
            self._page.go_back()

    def _turn_the_screen(self):
        self._page.set_viewport_size(viewport(self._rng.choice(list(SIZES.values()))))

    def _check(self):
        screen = self._player.screen
        self.seen[screen] += 1
        assert screen != "trouble", self._page.input_value("#details")
        assert self._page.locator(BUTTONS).count(), f"no way on from {screen}"
        faults = self._page.evaluate(LAYOUT_FAULTS, 44)
        assert not faults, (faults, self._page.viewport_size, self._page.inner_text("#app")[:200])
        while screen == "game":
            saved = self._player.stored("game")
            found = differences(self._page, save.from_json(json.loads(saved)))
            # The computer may have played while we looked.
            if saved == self._player.stored("game"):
                assert not found, found
                self._note_progress(json.loads(saved))
                break
        if screen == "ending" and (game := self._player.sitting).position.winner:
            self.won.add(game.started)

    def _note_progress(self, saved):
        point = saved["sitting"]["started"], len(saved["actions"])
        self._stalled = self._stalled + 1 if point in self.reached else 0
        self.reached.add(point)
        assert self._stalled < PATIENCE, "the game does not go on"
