"""A seeded monkey that taps, drags, presses keys, turns the screen and reloads."""

import random
from collections import Counter
from itertools import product

from tests.classroom import a_class
from tests.e2e.agreement import assert_agrees
from tests.e2e.player import Player
from tests.e2e.scenes import LAYOUT_FAULTS, SIZES, viewport
from tests.e2e.stand_ins import ALL_VOICES, WATCH_TIMERS
from tresteg.learn.path import Level
from tresteg.learn.thresholds import HOUR
from tresteg.play.settings import Opening, Settings
from tresteg.rules import SHORT, Side
from tresteg.saves.links.link import write_link
from tresteg.saves.links.results import result_links
from tresteg.school.locker import SECRETS
from tresteg.teacher.paper.home_sheet import home_link

KEYS = ["Tab", "Shift+Tab", "Enter", "Space", "Escape", "Backspace", "a", "0", "5"]
KEYS += [f"Arrow{way}" for way in ("Up", "Down", "Left", "Right")]
CLASS = a_class(12, lessons=3, lockers=True)
HER_OWN = a_class(6, lessons=3, class_id="own", label="1B")
# The ways from her class's page to the screens that chance seldom finds, by how taps begin.
HER_WAYS = [
    ["at ", "pick all"],
    ["at ", "pupil ", "practise", "start"],
    ["at ", "pupil ", "check"],
    ["grid", "pupil ", "rounds"],
    ["projector", "close"],
    ["tab link", "choices", "row medals"],
    ["guide", "year"],
]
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
LOOK = f"""(layoutFaults) => [
    [...document.querySelectorAll("[data-screen]")].pop().dataset.screen,
    document.querySelector("{BUTTONS}") ? layoutFaults({{}}) : ["there is no way on"],
    Boolean(document.querySelector(".stage[data-cover]")),
]"""
FOLLOW = """(fragment) => {
    history.replaceState(history.state, "", location.pathname);
    location.hash = fragment;
}"""
# Links lead out of the game, and files and paper need a person.
STAY_INSIDE = """window.print = () => {};
addEventListener("click", (e) => e.target.closest("a, [type=file]") && e.preventDefault(), true)"""

# So that a seed gives the same run on any day and any machine, time passes only by the monkey's
# doing. The window's name keeps the clock through a reload.
OWN_TIME = f"""{{
    Date.now = () => {CLASS.last_played + HOUR}000 + Number(window.name);
    for (const type of ["pointerdown", "keydown"]) {{
        addEventListener(type, () => (window.name = Number(window.name) + 1500), true);
    }}
    const real = setTimeout, isHeld = (delay) => delay >= 300 && document.querySelector(".page");
    window.setTimeout = (job, delay, ...rest) => real(job, isHeld(delay) ? 1e9 : delay, ...rest);
}}"""
# The player seeds only the dice. This is for the rest, such as the device's id.
OWN_CHANCE = """(seed) => {
    seed += Number(window.name);
    crypto.getRandomValues = (array) => {
        const next = () => (seed = Math.imul(seed, 1664525) + 1013904223) >>> 16;
        array.forEach((_, place) => (array[place] = next()));
        return array;
    };
}"""


class Monkey:
    def __init__(self, page, url, seed):
        chance = f"({OWN_CHANCE})({seed})"
        for script in (STAY_INSIDE, ALL_VOICES, OWN_TIME, chance, WATCH_TIMERS):
            page.add_init_script(script)
        self._page, self._seed, self._rng = page, seed, random.Random(seed)
        self._events = 0
        self._player = Player(page, seed).open(url)
        self.screens, self.relays, self.trail = Counter(), 0, []
        self._games, self._screen, self._stalled = {}, None, 0
        self._habits = {
            self._tap_a_button: 8,
            self._tap_at_the_table: 12,
            self._follow_the_hand: 60,
            self._let_time_pass: 5,
            self._tap_anywhere: 5,
            self._double_click: 3,
            self._drag: 6,
            self._press_a_key: 9,
            self._pass_the_gate: 0.1,
            self.begin_a_game: 0.1,
            self.run_a_relay: 0.1,
            self.have_a_lesson: 0.05,
            self.see_the_class: 0.2,
            self.go_her_way: 0.2,
            self.open_a_locker: 0.05,
            self.see_the_map: 0.05,
            self.be_a_parent: 0.05,
            self._go_back: 0.4,
            self._turn_the_screen: 0.3,
            self._player.reload: 0.1,
        }

    def run(self, events):
        for number in range(events):
            if number % 1000 == 999:
                print(f"{number + 1} of {events}", flush=True)
            (habit,) = self._rng.choices(list(self._habits), self._habits.values())
            self.do(habit)

    def do(self, habit):
        self._events += 1
        try:
            habit()
            self._check()
        except Exception as error:
            name = getattr(habit, "func", habit).__name__
            where = f"seed {self._seed}, event {self._events}, {name}"
            raise AssertionError(f"{where}: {error}") from error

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
        self._press(f"{BUTTONS}:is(.lane *, .rack *, .stage *)")

    def _follow_the_hand(self):
        """Gets games played to their end, so that the other habits meet every stage of one."""
        wishes = [
            "[data-pointed], [data-tap=hurry]",
            "[data-tap=roll], .stage [data-tap=pile], .go",
            "[data-tap=help], [data-tap^=play], [data-tap^=face], .picker *",
            # A child on their own has no help.
            ".answers *, [data-tap=close], [data-tap=done]",
        ]
        if self._player.screen.startswith(("teacher", "pupil", "projector")):
            wishes = ["*"]
        any(self._press(f"{BUTTONS}:is({wish})") for wish in wishes)

    def _let_time_pass(self):
        self._page.evaluate("speechSynthesis.cancel(); runTimers()")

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
        if self._player.screen == "first" and self._player.offers("teacher"):
            self._player.enter_teachers_page()

    def _go_back(self):
        if self._page.evaluate("history.state") != "first":
            self._page.go_back()

    def _turn_the_screen(self):
        self._player.resize(viewport(self._rng.choice(list(SIZES.values()))))

    def _follow_a_link(self, fragment):
        self._page.evaluate(FOLLOW, fragment)
        self._player.wait_until("history.state")

    def begin_a_game(self):
        """At any level, and mostly on the short board, so that games are won."""
        choose, player = self._rng.choice, self._player
        rules, board = choose([*product("ABC", ["standard", "short", "short"]), ("B", "high")])
        self._follow_a_link(f"v=1&board={board}&level={choose(list(Level))}&end")
        player.begin(rules, choose(["fox", "guest"]), choose(["owl", "guest", "computer"]))

    def run_a_relay(self):
        choose = self._rng.choice
        opening = choose(["warmup", "warmup", "check"])
        self._follow_a_link(f"v=1&level={choose(list(Level))}&open={opening}&end")
        self._player.tap(choose(["animal fox", "guest"]), choose(["animal owl", "computer"]))

    def have_a_lesson(self):
        link = Settings(class_id=CLASS.id, opening=Opening.LESSON, board=SHORT)
        self._follow_a_link(write_link(link, CLASS))
        self._player.tap(*(f"animal {one.animal}" for one in self._rng.sample(CLASS.pupils, 2)))

    def see_the_class(self):
        """By way of a code from another device."""
        pages = list(result_links("", CLASS, CLASS.last_played, paged=True))
        self._follow_a_link(self._rng.choice(pages)[1:])
        self._player.enter_teachers_page()

    def go_her_way(self, way=None):
        """As far as it goes, since the monkey may have changed the class."""
        self.see_the_class()
        self._player.store_class(HER_OWN)
        for tap in f"class {HER_OWN.id}", *(way or self._rng.choice(HER_WAYS)):
            if self._press(f"{BUTTONS}[data-tap^='{tap}']"):
                self._check()

    def open_a_locker(self):
        """After a relay, and as often with the wrong pictures as with the right ones."""
        player = self._player
        self.have_a_lesson()
        if player.screen == "relay":
            player.run_relay()
        if player.offers("locker yellow"):
            player.tap("locker yellow")
            self._check()
            right = CLASS.pupil(player.relay.lineup[0].pupil).locker
            player.open_locker(self._rng.choice([right, self._rng.choice(SECRETS)]))

    def see_the_map(self):
        self._follow_a_link(f"v=1&level={self._rng.choice(list(Level))}&end")
        self._player.tap("animal fox", "map")

    def be_a_parent(self):
        self._follow_a_link(home_link(CLASS, self._rng.choice(CLASS.pupils)))
        self._player.enter_teachers_page()
        self._press(f"{BUTTONS}:is(.class .tab):last-of-type")

    def _check(self):
        screen, faults, moment = self._page.evaluate(f"({LOOK})({LAYOUT_FAULTS})")
        self.trail.append(screen)
        if screen == "scanner":  # There is no camera, and the page takes its time to find that out.
            self._page.wait_for_selector(".scanning .notice [data-tap^=camera]")
        self.screens[screen] += 1
        assert screen != "trouble", self._page.input_value("#details")
        assert not faults, (faults, self._page.viewport_size, self._page.inner_text("#app")[:200])
        if screen == "landing" != self._screen:
            self.relays += 1
        self._screen = screen
        if screen in ("game", "ending"):
            game = self._player.game
            self._note_progress(game)
            if not moment:
                assert_agrees(self._page, game)

    def _note_progress(self, game):
        before = self._games.get(game.started)
        stalled = before and (before.position, before.question) == (game.position, game.question)
        self._games[game.started] = game
        self._stalled = self._stalled + 1 if stalled else 0
        assert self._stalled < PATIENCE, "the game does not go on"

    def reached(self):
        games = self._games.values()
        actions = [played.spelled for game in games for played in game.history]
        kinds = Counter(action.split()[0] for action in actions)
        return {
            "games begun": len(games),
            "games won": sum(bool(game.position.winner) for game in games),
            "actions": len(actions),
            "pairs": kinds["pair"],
            "sums": sum("+" in action or "-" in action for action in actions),
            "goals": kinds["home"],
            "questions answered": sum(len(game.replies) for game in games),
            "rule sets": sorted({str(game.setup.rules) for game in games}),
            "levels": [str(n) for n in Level if any(g.levels[Side.YELLOW] is n for g in games)],
            "relays finished": self.relays,
        }
