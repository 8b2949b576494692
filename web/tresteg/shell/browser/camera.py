"""The camera as a reader of QR codes. Its picture goes no further than a canvas in this page."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, js_import, window
from pyscript.ffi import to_js

from tresteg.message import Message
from tresteg.shell.browser.loader import loader
from tresteg.ui.broadcasts import CameraFailed, CodeSeen

BETWEEN_FRAMES = 0.12  # Seconds.
_WANTED = {
    "video": {"facingMode": "environment", "width": {"ideal": 1280}, "height": {"ideal": 720}}
}


class RealCamera:
    def __init__(self, report: Callable[[Message], None]) -> None:
        self._report = report
        self._running = False
        self._run = 0  # Counts starts and stops, so that a run knows when it is over.
        self._stream: Any = None
        self._task: object = None

    def set_running(self, running: bool) -> None:
        if running == self._running:
            return
        self._running, self._run = running, self._run + 1
        _stop(self._stream)
        self._stream = None
        if running:
            import asyncio  # Slow to import, and nothing else in the game waits.

            self._task = asyncio.get_event_loop().create_task(self._scan(self._run))

    async def _scan(self, run: int) -> None:
        import asyncio

        try:
            (reader,) = await js_import(loader.scannerUrl)
            stream = await window.navigator.mediaDevices.getUserMedia(to_js(_WANTED))
        except (JsException, AttributeError) as error:  # Plain http has no `mediaDevices`.
            if run == self._run:
                self._report(CameraFailed(denied="NotAllowedError" in str(error)))
            return
        if run != self._run:
            _stop(stream)
            return
        self._stream, video = stream, document.getElementById("camera")
        video.muted, video.srcObject = True, stream
        canvas = document.createElement("canvas")
        while run == self._run:
            if text := _read(reader, video, canvas):
                self._report(CodeSeen(text))
            await asyncio.sleep(BETWEEN_FRAMES)


def _stop(stream: Any) -> None:
    for track in stream.getTracks() if stream else ():
        track.stop()


def _read(reader: Any, video: Any, canvas: Any) -> str | None:
    width, height = video.videoWidth, video.videoHeight
    if not width:
        return None
    canvas.width, canvas.height = width, height
    context = canvas.getContext("2d", to_js({"willReadFrequently": True}))
    context.drawImage(video, 0, 0)
    with suppress(JsException):  # It throws when the frame has no code.
        return str(reader.decodeQR(context.getImageData(0, 0, width, height)))
    return None
