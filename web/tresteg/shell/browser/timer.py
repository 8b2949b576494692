"""A timeout that can be set again and again without leaking proxies."""

from collections.abc import Callable

from pyscript import window
from pyscript.ffi import create_proxy

TO_THE_SCREEN = 10  # Milliseconds in which a painted frame has the processor to itself.


class Timer:
    """Make it once and keep it: its proxy lives as long as the page."""

    def __init__(self, callback: Callable[[], None]) -> None:
        self._callback = callback
        self._proxy = create_proxy(self._fire)
        self._handle: int | None = None

    def start(self, milliseconds: int) -> None:
        self.stop()
        self._handle = window.setTimeout(self._proxy, milliseconds)

    def stop(self) -> None:
        if self._handle is not None:
            window.clearTimeout(self._handle)
            self._handle = None

    def _fire(self) -> None:
        self._handle = None
        self._callback()


class NextFrame:
    """Work that a tap asks for, but need not wait for. Make it once and keep it."""

    def __init__(self, callback: Callable[[], None], after_paint: bool = True) -> None:
        # A timer that is set in a frame fires when that frame has been painted.
        timer = Timer(callback)
        self._proxy = create_proxy(
            lambda _time: timer.start(TO_THE_SCREEN) if after_paint else callback()
        )

    def ask(self) -> None:
        window.requestAnimationFrame(self._proxy)
