"""Draws the QR codes that the views leave room for, after the rest of their screen is painted."""

from pyscript import document

from tresteg.shell.browser.timer import NextFrame

_UNDRAWN = "[data-code]:empty:not([hidden])"
_PAGE_IN_SIGHT = f".code-pages > :not([data-ahead]) > {_UNDRAWN}"


class Codes:
    def __init__(self) -> None:
        self._later = NextFrame(self._draw_one)

    def draw_turned_page(self) -> None:
        """One that was not drawn ahead is drawn at once, or a blank would flash before it."""
        if document.querySelector(_PAGE_IN_SIGHT):
            self._draw_one(_PAGE_IN_SIGHT)

    def draw_soon(self) -> None:
        if document.querySelector(_UNDRAWN):
            self._later.ask()

    def _draw_one(self, which: str = _UNDRAWN) -> None:
        from tresteg.art.qr import qr_code  # Slow to import, and many games show none.

        if place := document.querySelector(which):
            code = qr_code(place.getAttribute("data-code"))
            place.innerHTML, place.hidden = code or "", code is None
            self.draw_soon()
