"""Draws the QR codes that the views leave room for, after the rest of their screen is painted."""

from typing import Any

from pyscript import document

from tresteg.shell.browser.timer import NextFrame

_UNDRAWN = "[data-code]:empty:not([hidden])"
_PAGE_IN_SIGHT = f".code-pages > :not([data-ahead]) > {_UNDRAWN}"


class Codes:
    def __init__(self) -> None:
        self._later = NextFrame(self._take_a_step)
        self._encoded = ""

    def draw_turned_page(self) -> None:
        """One that was not drawn ahead is drawn at once, or a blank would flash before it."""
        if place := document.querySelector(_PAGE_IN_SIGHT):
            _draw(place)

    def draw_soon(self) -> None:
        if document.querySelector(_UNDRAWN):
            self._later.ask()

    def _take_a_step(self) -> None:
        """Working a code out and drawing it are a task each, so that no tap waits for both."""
        from tresteg.art.qr import encoded  # Slow to import, and many games show none.

        if not (place := document.querySelector(_UNDRAWN)):
            return
        link = place.getAttribute("data-code")
        if link == self._encoded:
            _draw(place)
        else:
            encoded(link)
            self._encoded = link
        self.draw_soon()


def _draw(place: Any) -> None:
    from tresteg.art.qr import qr_code

    code = qr_code(place.getAttribute("data-code"))
    place.innerHTML, place.hidden = code or "", code is None
