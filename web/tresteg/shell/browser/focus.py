"""Where the keyboard's focus goes: after a redraw, and on an arrow key."""

from typing import Any

from pyscript import document, window
from pyscript.ffi import to_js

from tresteg.shell.browser.timer import NextFrame

ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}
_OBVIOUS = '[data-focus="now"]:enabled'
_LAYER = ":is(.backdrop, .page:not([inert]))"


class Focus:
    def __init__(self) -> None:
        self.by_keyboard = False
        self._opener: str | None = None
        self._obvious: str | None = None
        self._scrolled_page: str | None = None
        self._left_on: Any = None
        # Focusing lays the page out, which the coming frame does in any case.
        self._in_frame = NextFrame(self._to_title, after_paint=False)

    def remember(self, arriving: bool) -> None:
        """Note what opens a dialog, so that the focus can go back to it."""
        if arriving and not document.querySelector(".backdrop"):
            self._opener = document.activeElement.getAttribute("data-tap") or None
        if arriving:
            self._scrolled_page = _page_shown() if window.scrollY else None
        if self.by_keyboard:
            self._obvious = _name(_find(_OBVIOUS))

    def settle(self, arrived: bool) -> None:
        """The focus moves only if it is lost, or if something new invites the next press."""
        obvious = self.by_keyboard and _find(_OBVIOUS)
        if arrived:
            # The browser would scroll to where the caret of a field that is gone has fallen.
            window.getSelection().removeAllRanges()
            opener = (
                self.by_keyboard and self._opener and _find(f'[data-tap="{self._opener}"]:enabled')
            )
            on_page = opener and opener.closest(".page")
            if self._scrolled_page not in (None, _page_shown()):
                # `scrollTo` returns a promise, for which Python would import `asyncio`.
                document.documentElement.scrollTop = 0
            if wanted := opener if on_page else _find("[data-autofocus]") or obvious:
                wanted.focus()
            elif self.by_keyboard:
                _focus(_find("[data-title]"))
            else:
                self._left_on = document.activeElement
                self._in_frame.ask()
        elif obvious and _name(obvious) != self._obvious:
            _focus(obvious)
        elif self.by_keyboard and document.activeElement.matches("body, :disabled"):
            _focus(
                obvious
                or _find("[data-focus]:enabled")
                or _find("[data-caption]")
                or _find("[data-title]")
            )

    def _to_title(self) -> None:
        title, left_on, self._left_on = _find("[data-title]"), self._left_on, None
        if title and (document.activeElement in (left_on, document.body)):
            title.focus(to_js({"preventScroll": True}))


def _page_shown() -> str:
    page = document.querySelector(".page [data-screen]")
    return str(page.getAttribute("data-screen")) if page else ""


def _name(element: Any) -> str | None:
    return str(element.getAttribute("data-tap")) if element else None


def _find(selector: str) -> Any:
    return document.querySelector(f"{_LAYER} {selector}")


def _focus(element: Any) -> None:
    if element:
        element.focus()


def step(arrow: str) -> None:
    """Move to the nearest button in the arrow's direction, preferring one straight ahead."""
    (across, down), (x, y) = ARROWS[arrow], _centre(document.activeElement)
    best, least = None, float("inf")
    for button in document.querySelectorAll(f"{_LAYER} button:enabled"):
        to_x, to_y = _centre(button)
        ahead = (to_x - x) * across + (to_y - y) * down
        aside = abs((to_x - x) * down + (to_y - y) * across)
        if ahead > 10 and ahead + 2 * aside < least:
            best, least = button, ahead + 2 * aside
    _focus(best)


def _centre(element: Any) -> tuple[float, float]:
    box = element.getBoundingClientRect()
    return box.x + box.width / 2, box.y + box.height / 2
