"""The camera as a reader of QR codes. Its picture goes no further than a canvas in this page."""

from collections.abc import Callable
from contextlib import suppress
from itertools import cycle
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, js_import, window
from pyscript.ffi import to_js

from tresteg.message import Message
from tresteg.shell.browser.loader import loader
from tresteg.ui.broadcasts import CameraFailed, CameraFault, CameraStarted, CodeSeen

BETWEEN_FRAMES = 0.08  # Seconds.
MOST_SILENT_FRAMES = 25  # A camera that another app has taken is muted, and gives no picture.
_SIZE = {"width": {"ideal": 1280}, "height": {"ideal": 720}}
# The reader finds no code among two, so it also gets parts of the picture: their left and right.
_PARTS = (0, 1), (0.2, 0.8), (0, 1), (0, 0.55), (0, 1), (0.45, 1)


class RealCamera:
    def __init__(self, report: Callable[[Message], None]) -> None:
        self._report = report
        self._camera: int | None = None
        self._run = 0  # Counts starts and stops, so that a run knows when it is over.
        self._stream: Any = None
        self._ids: list[str] = []  # The one that suits best is first.
        self._task: object = None

    def use(self, camera: int | None) -> None:
        if camera == self._camera:
            return
        self._camera, self._run = camera, self._run + 1
        _stop(self._stream)
        self._stream = None
        if camera is not None:
            import asyncio  # Slow to import, and nothing else in the game waits.

            self._task = asyncio.get_event_loop().create_task(self._scan(self._run, camera))

    async def _scan(self, run: int, camera: int) -> None:
        place = camera % max(len(self._ids), 1)
        which = (
            {"deviceId": {"exact": self._ids[place]}} if place else {"facingMode": "environment"}
        )
        try:
            (reader,) = await js_import(loader.scannerUrl)
            media = window.navigator.mediaDevices
            stream = await media.getUserMedia(to_js({"video": {**which, **_SIZE}}))
            devices = await media.enumerateDevices()
        except (JsException, AttributeError) as error:  # Plain http has no `mediaDevices`.
            is_denied = "NotAllowedError" in str(error)
            if run == self._run:
                self._report(CameraFailed(CameraFault.DENIED if is_denied else CameraFault.MISSING))
            return
        if run != self._run:
            _stop(stream)
            return
        self._stream, track = stream, stream.getVideoTracks()[0]
        chosen = track.getSettings().to_py()
        if not place:
            ids = (device.deviceId for device in devices if device.kind == "videoinput")
            self._ids = sorted(ids, key=lambda known: known != chosen.get("deviceId"))
        self._report(CameraStarted(len(self._ids), chosen.get("facingMode") != "environment"))
        awake = await _keep_awake()
        await self._watch(run, reader, stream, track)
        if awake:
            loader.begin(awake, "release")

    async def _watch(self, run: int, reader: Any, stream: Any, track: Any) -> None:
        import asyncio

        canvas, silent = document.createElement("canvas"), 0
        for part in cycle(_PARTS):
            if run != self._run:
                return
            silent = silent + 1 if track.muted else 0
            if track.readyState == "ended" or silent > MOST_SILENT_FRAMES:
                self._report(CameraFailed(CameraFault.STOPPED))
                return
            video = document.getElementById("camera")
            if video.srcObject != stream:
                video.muted, video.srcObject = True, stream
            elif video.paused:  # As a phone leaves it after a switch of apps.
                loader.begin(video, "play")
            if text := _read(reader, video, canvas, *part):
                self._report(CodeSeen(text))
            await asyncio.sleep(BETWEEN_FRAMES)


async def _keep_awake() -> Any:
    """A phone dims a screen that nobody touches. Not every browser can prevent it."""
    with suppress(JsException, AttributeError):
        return await window.navigator.wakeLock.request("screen")
    return None


def _stop(stream: Any) -> None:
    for track in stream.getTracks() if stream else ():
        track.stop()


def _read(reader: Any, video: Any, canvas: Any, left: float, right: float) -> str | None:
    whole, height = video.videoWidth, video.videoHeight
    if not whole:
        return None
    width = round(whole * (right - left))
    canvas.width, canvas.height = width, height
    context = canvas.getContext("2d", to_js({"willReadFrequently": True}))
    context.drawImage(video, -round(whole * left), 0)
    with suppress(JsException):  # It throws when the frame has no code.
        return str(reader.decodeQR(context.getImageData(0, 0, width, height)))
    return None
