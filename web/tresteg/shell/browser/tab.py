"""The tab's address and history, and what the loader knows of the offline copy and new releases."""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from tresteg.shell.browser.loader import loader
from tresteg.shell.history import AT_FIRST
from tresteg.ui.world import Host, Offline


class RealTab:
    touched = False

    def host(self) -> Host:
        offline = Offline(loader.offline)
        return Host(
            self._page().partition("?")[0],
            str(window.location.hash).removeprefix("#"),
            offline,
            loader.framed,
            loader.releaseWaiting,
            "" if offline is Offline.FILE else loader.singleFileUrl,
            loader.licencesUrl,
            window.navigator.onLine,
            hasattr(window.navigator, "share"),
            loader.copyFails,
        )

    def _page(self) -> str:
        return str(window.location.href).partition("#")[0]

    def state(self) -> str | None:
        """None on a fresh visit, or when a link is followed."""
        state = window.history.state
        return state if isinstance(state, str) else None

    def replace_state(self, state: str) -> None:
        with suppress(JsException):
            window.history.replaceState(state, "")

    def push_state(self, state: str) -> None:
        with suppress(JsException):
            window.history.pushState(state, "")

    def has_been_touched(self) -> bool:
        return self.touched

    def drop_fragment(self) -> None:
        with suppress(JsException):
            window.history.replaceState(window.history.state, "", self._page())

    def check_offline_copy(self) -> None:
        loader.checkCopy()

    def look_for_release(self) -> None:
        loader.lookForRelease()

    def keep_first_screen(self, html: str, of_link: bool) -> None:
        loader.keepFirstScreen(html, of_link, " ".join(AT_FIRST))

    def forget_first_screens(self) -> None:
        loader.forgetFirstScreens()

    def take_release(self) -> None:
        """Switch to the waiting release and reload. Other tabs go on with their own."""
        loader.takeRelease()
