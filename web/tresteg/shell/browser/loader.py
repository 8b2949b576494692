"""What our loader, in `web/loader/`, hands to Python. On a stock PyScript page there is none."""

from typing import Any

from pyscript import window


class _NoLoader:
    """The game plays and saves as usual, but has no offline copy and no second store."""

    offline, releaseWaiting, framed = "unavailable", False, False
    singleFileUrl = licencesUrl = ""
    scannerUrl = window.URL.new("qr/decode.js", window.location.href).href
    copied, copyFails, earlyTaps = "null", False, ()
    folder = window.location.pathname.rpartition("/")[0] + "/"

    def checkCopy(self) -> None: ...

    def changeCopy(self, changes: str) -> None: ...

    def lookForRelease(self) -> None: ...

    def keepFirstScreen(self, html: str, of_link: bool, states: str) -> None: ...

    def forgetFirstScreens(self) -> None: ...

    def begin(self, target: Any, method: str, *given: Any) -> None:
        getattr(target, method)(*given)


loader: Any = getattr(window, "trestegHost", None) or _NoLoader()
