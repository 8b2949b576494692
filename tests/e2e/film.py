"""A film of QR codes for Chromium's fake camera, as an unsteady hand would take it."""

import re

import numpy as np

from tresteg.art.qr import QUIET_ZONE, qr_code

WIDTH, HEIGHT, FRAMES_A_SECOND = 1280, 720, 3
DARK, LIGHT, ROOM, NOISE = 50, 205, 110, 4
# Degrees of turn, how much smaller the far edge is, the code's side and the blur in pixels.
HOLDS = [(7, 0.08, 540, 1.2), (-14, 0.12, 500, 1.0), (3, -0.1, 580, 1.6)]


def modules_of(link):
    """The code as the game draws it, with its quiet zone. True is dark."""
    runs = np.array(re.findall(r"M(\d+) (\d+)h(\d+)v1h-", str(qr_code(link))), int)
    modules = np.zeros((runs[:, 1].max() + 1 + QUIET_ZONE,) * 2, bool)
    for x, y, length in runs:
        modules[y, x : x + length] = True
    return modules


def version_of(link):
    return (len(modules_of(link)) - 2 * QUIET_ZONE - 17) // 4


def _blurred(picture, blur):
    steps = np.arange(-4, 5)
    weights = np.exp(-((steps / blur) ** 2) / 2)
    for axis in (0, 1):
        moved = (np.roll(picture, step, axis) for step in steps)
        picture = sum(map(np.multiply, moved, weights / weights.sum()))
    return picture


def _draw(picture, modules, turn, tilt, side, right=0):
    y, x = np.mgrid[-HEIGHT // 2 : HEIGHT // 2, -WIDTH // 2 - right : WIDTH // 2 - right] / side
    cos, sin = np.cos(np.radians(turn)), np.sin(np.radians(turn))
    x, y = cos * x + sin * y, cos * y - sin * x
    column, row = (np.floor((a / (1 + tilt * y) + 0.5) * len(modules)).astype(int) for a in (x, y))
    inside = (np.minimum(column, row) >= 0) & (np.maximum(column, row) < len(modules))
    picture[inside] = np.where(modules[row[inside], column[inside]], DARK, LIGHT)


def _frame(room, modules, turn, tilt, side, blur):
    picture = room.copy()
    _draw(picture, modules, turn, tilt, side)
    noise = np.random.default_rng(0).normal(0, NOISE, picture.shape)
    return (_blurred(picture, blur) + noise).astype(np.uint8)


def write_film(file, *links, beside=None):
    """Each code is in sight for a second. Chromium plays the film over and over."""
    grey = bytes([128]) * (WIDTH * HEIGHT // 2)
    room = np.full((HEIGHT, WIDTH), ROOM, float)
    if beside:  # The next desk's screen.
        _draw(room, modules_of(beside), -4, 0, 330, right=470)
    with file.open("wb") as film:
        film.write(f"YUV4MPEG2 W{WIDTH} H{HEIGHT} F{FRAMES_A_SECOND}:1 Ip A1:1 C420jpeg\n".encode())
        for modules in map(modules_of, links):
            for hold in HOLDS:
                film.write(b"FRAME\n" + _frame(room, modules, *hold).tobytes() + grey)
