"""Presses as children make them: wide, sliding, drumming, and several at once."""

from contextlib import contextmanager

import pytest

BOTH_HANDS = pytest.mark.parametrize("hand", ["mouse", "touch"])
FREEZE = """() => {
    const running = performance.now;
    let now = running() + 1000;
    performance.now = () => now;
    window.letPass = (time) => (now += time);
    window.thaw = () => { performance.now = running };
}"""


class Fingers:
    """Touches that slide, are wide or overlap, which Playwright itself cannot make."""

    def __init__(self, player):
        self._player, self._down = player, {}
        self._session = player.page.context.new_cdp_session(player.page)

    def _send(self, kind, points):
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})

    def put(self, finger, where, width=16):
        x, y = self._player.centre(where) if isinstance(where, str) else where
        kind = "touchMove" if finger in self._down else "touchStart"
        size = {"radiusX": width / 2, "radiusY": width / 2}
        self._down[finger] = {"id": finger, "x": x, "y": y, **size}
        self._send(kind, self._down.values())

    def lift(self, finger):
        self._send("touchEnd", [self._down.pop(finger)])

    def tap(self, finger, *taps, width=16):
        for tap in taps:
            self.put(finger, tap, width)
            self.lift(finger)

    def cancel(self):
        self._down.clear()
        self._send("touchCancel", [])


@contextmanager
def standing_time(player):
    """Presses come as quickly as the test says, however slow the machine is."""
    player.page.evaluate(FREEZE)
    try:
        yield lambda milliseconds: player.page.evaluate("(time) => letPass(time)", milliseconds)
    finally:
        player.page.evaluate("thaw()")


def slide(player, start, end):
    """Between two taps' names or two points."""
    start, end = (
        player.centre(place) if isinstance(place, str) else place for place in (start, end)
    )
    way = [[a + (b - a) * n / 3 for a, b in zip(start, end, strict=True)] for n in range(4)]
    if player.hand == "touch":
        fingers = Fingers(player)
        for point in way:
            fingers.put(1, point)
        fingers.lift(1)
    else:
        player.page.mouse.move(*start)
        player.page.mouse.down()
        player.page.mouse.move(*end, steps=3)
        player.page.mouse.up()


def drum(player, tap, times=2):
    """Only one tap is ever dropped, so a third counts again."""
    x, y = player.centre(tap)
    with standing_time(player):
        if player.hand == "touch":
            for slip in (0, 4, -3)[:times]:
                player.page.touchscreen.tap(x + slip, y)
        else:
            player.page.mouse.click(x, y, click_count=times)
