"""Plays the real page as a child would, and reads the position from what the page has saved."""

import json

from tests.classroom import as_stored
from tests.e2e.harness import PATIENCE, wait_until_ready
from tests.hands import Hands
from tresteg.saves.formats import game as game_format
from tresteg.saves.formats import relay as relay_format

# A seeded random source, which first gives whatever `queue_dice` has queued.
RANDOM_SOURCE = """(seed) => {
    const real = crypto.getRandomValues.bind(crypto);
    window.queuedDraws = [];
    crypto.getRandomValues = (array) => {
        if (!(array instanceof Uint32Array && array.length === 1)) return real(array);
        seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
        array[0] = queuedDraws.length ? queuedDraws.shift() : seed >>> 8;
        return array;
    };
}"""
# A test taps faster than any child, so time is made to pass before each press.
UNHURRIED = """() => {
    const now = performance.now.bind(performance);
    let passed = 0;
    performance.now = () => now() + passed;
    for (const type of ["pointerdown", "keydown"]) {
        addEventListener(type, () => (passed += 1500), true);
    }
}"""
KEY = "(name) => `tresteg:${location.pathname.replace(/[^/]*$/, '')}#${name}`"
# The usable thing for a tap: in the dialog if there is one, and on the mover's side.
TARGET = ":is(.backdrop, .page:not([inert])) [data-tap='{}']:is(button):enabled"
CENTRE = """(selector) => {
    const element = document.querySelector(selector);
    element?.scrollIntoView({ block: "nearest" });
    const box = element?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""


class Player(Hands):
    """`hand` is how things are pressed: "mouse" or "touch"."""

    def __init__(self, page, seed=1, hand="mouse"):
        self.page, self.hand = page, hand
        if seed is not None:
            page.add_init_script(f"({RANDOM_SOURCE})({seed})")
        page.add_init_script(f"({UNHURRIED})()")

    def open(self, url):
        self.page.goto(url)
        wait_until_ready(self.page)
        return self

    def reload(self):
        self.page.reload()
        wait_until_ready(self.page)

    def resize(self, size):
        self.page.set_viewport_size(size)
        self.await_frame()

    def await_frame(self):
        """The page hears of a new size at its next frame, and then drops a press that has begun."""
        self.page.evaluate("new Promise(requestAnimationFrame)")

    def target(self, tap):
        return self.page.locator(TARGET.format(tap)).first

    def centre(self, tap):
        # Most things are there already, and asking for them directly takes a third of the time.
        while not (found := self.page.evaluate(CENTRE, TARGET.format(tap))):
            self.target(tap).wait_for()
        return found

    def tap(self, *taps):
        """Presses where the thing is, so whatever covers it would get the press."""
        for tap in taps:
            press = self.page.touchscreen.tap if self.hand == "touch" else self.page.mouse.click
            press(*self.centre(tap))

    def drag(self, source, target):
        start, end = self.centre(source), self.centre(target)
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=3)
        self.page.mouse.up()

    def queue_dice(self, *faces):
        self.page.evaluate("(faces) => queuedDraws.push(...faces.map((face) => face - 1))", faces)

    def offers(self, tap):
        return self.page.evaluate(
            "(selector) => !!document.querySelector(selector)", TARGET.format(tap)
        )

    def type(self, field, text):
        self.page.fill(f"[data-field='{field}']", text)

    def text(self, name):
        return self.page.inner_text(f".{name}")

    def stored(self, name):
        return self.page.evaluate(f"(name) => localStorage.getItem(({KEY})(name))", name)

    def store(self, name, text):
        script = f"([name, text]) => localStorage.setItem(({KEY})(name), text)"
        self.page.evaluate(script, [name, text])

    def store_class(self, made):
        for name, text in as_stored(made).items():
            self.store(name, text)
        self.page.evaluate("dispatchEvent(new StorageEvent('storage'))")

    def follow(self, fragment, until):
        """A link opened in this tab. `until` is a selector for what it shows."""
        self.page.evaluate("(fragment) => { location.hash = fragment }", fragment)
        self.page.wait_for_selector(until)

    def load(self, game):
        """Set a position: the page finds the record in its storage, as if another tab wrote it."""
        if self.screen == "relay":
            self.tap("pause", "first")
        elif self.screen == "landing":
            self.tap("first")
        self.store("game", json.dumps(game_format.to_json(game)))
        self.page.evaluate("dispatchEvent(new StorageEvent('storage'))")
        self.tap("close" if self.screen == "elsewhere" else "resume")

    def load_relay(self, relay):
        """As `load`, from any of the children's pages."""
        if self.screen in ("game", "relay"):
            self.tap("pause")
        if self.screen != "first":
            self.tap("first")
        self.store("relay", json.dumps(relay_format.to_json(relay)))
        self.page.evaluate("dispatchEvent(new StorageEvent('storage'))")
        self.tap("resume")

    @property
    def screen(self):
        return self.page.evaluate(
            "[...document.querySelectorAll('[data-screen]')].pop().dataset.screen"
        )

    def taps_with(self, attribute):
        script = "(elements) => elements.map((element) => element.dataset.tap).sort()"
        return self.page.eval_on_selector_all(f".page [{attribute}]", script)

    def with_codes(self):
        """The page, once its QR codes are drawn."""
        self.wait_until("!document.querySelector('[data-code]:empty:not([hidden])')")
        return self.page

    def download(self, tap):
        with self.page.expect_download() as download:
            self.tap(tap)
        return download.value.path()

    def wait_until(self, condition):
        """Playwright's own way needs eval, which the page's policy forbids.

        It asks again by a signal, since tests count and hold the page's timers.
        """
        self.page.evaluate(f"""() => new Promise((met, failed) => {{
            const end = AbortSignal.timeout({PATIENCE});
            const look = () => (({condition}) ? met() : again());
            const again = () => {{
                if (end.aborted) failed();
                else AbortSignal.timeout(5).onabort = look;
            }};
            again();
        }})""")
