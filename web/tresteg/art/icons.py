"""Pictures for buttons. Line icons take the colour of the text around them."""

from functools import cache

from tresteg.art.svg import (
    GOLD,
    GREEN,
    WHITE,
    WRONG,
    Markup,
    circle,
    path,
    placed,
    rect,
    star,
    stroke,
    svg,
)

_SPEAKER = "M4 9.5h3.5L12 5.5v13l-4.5-4H4z"
_RING = "a2.5 2.5 0 1 0 .01 0"
_LINES = {
    "home": "M3 12l9-8 9 8M5.5 10.5V20h4.5v-5.5h4V20h4.5v-9.5",
    "book": "M12 6.5Q8 3.5 3 5v13.5q5-1.5 9 1.5 4-3 9-1.5V5q-5-1.5-9 1.5V20",
    "sliders": f"M4 7h3m5 0h8M4 17h8m5 0h3M9.5 4.5{_RING}M14.5 14.5{_RING}",
    "undo": "M9 4.5 4 9.5l5 5M4 9.5h10.5a5.25 5.25 0 0 1 0 10.5H10",
    "again": "M19.5 12a7.5 7.5 0 1 1-2.5-5.6M18 2.5V7h-4.5",
    "sound": f"{_SPEAKER}M15.5 9q2.5 3 0 6M18.5 6q5 6 0 12",
    "muted": f"{_SPEAKER}M16 9.5l5 5m0-5-5 5",
    "speech": "M6 4h12q3 0 3 3v7q0 3-3 3h-6l-5 4v-4H6q-3 0-3-3V7q0-3 3-3m5 3.5h.1m4 0h.1m4 0h.1",
    "music": f"M9 17.5V6l10-2v11.5M6.5 15{_RING}M16.5 13{_RING}",
    "check": "M4.5 12.5l5 5.5 10-11.5",
    "cross": "M6 6l12 12M18 6 6 18",
    "play": "M7 4.5v15L19.5 12z",
    "next": "M4 12h16m-6.5-6.5L20 12l-6.5 6.5",
    "previous": "M20 12H4m6.5-6.5L4 12l6.5 6.5",
    "skip": "M5 5.5v13l10-6.5zM19 5.5v13",
    "rewind": "M19 5.5v13L9 12zM5 5.5v13",
    "plus": "M12 5v14M5 12h14",
    "minus": "M5 12h14",
    "lock": "M5.5 11h13v9.5h-13zM8 11V8a4 4 0 0 1 8 0v3M12 15v2",
    "link": "M10 14l4-4M11 6l1-1a5 5 0 0 1 7 7l-1 1M13 18l-1 1a5 5 0 0 1-7-7l1-1",
    "print": "M7 8V3.5h10V8M7 17H3.5V8h17v9H17M7 13.5h10v7H7z",
    "grid": "M4 4h16v16H4zM4 12h16M12 4v16",
    "eye": "M2 12q10-14 20 0-10 14-20 0M12 9a3 3 0 1 0 .01 0",
    "download": "M12 4v11m-5-5 5 5 5-5M4.5 20h15",
    "window": "M10 5H4.5v14.5H19V14M14 4h6v6m0-6-9 9",
    "warning": "M12 3.5 22 20H2zM12 10v4.5M12 17.2h.01",
    "people": "M9 4.5a3.5 3.5 0 1 0 .01 0M2.5 20q0-6 6.5-6t6.5 6M16 5q5 3 0 6M18 15q4 1 4 5",
    "code": "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2m4-2v6h-6",
    "rub": "M9 5h12v14H9l-6.5-7zM12 9.5l5 5m0-5-5 5",
    "turn": "M8 20V4L4 8m12-4v16l4-4",
    "camera": "M3 7.5h4L9 5h6l2 2.5h4V19H3zM12 9.5a3.5 3.5 0 1 0 .01 0",
    "screen": "M3 4.5h18v12H3zM12 16.5V20m-4 0h8",
    "up": "M12 20V4m-6.5 6.5L12 4l6.5 6.5",
    "stair": "M3 20v-5h6v-5h6V5h6v15z",
    "clock": "M12 3a9 9 0 1 0 .01 0M12 7v5l3.5 2",
}


@cache
def icon(name: str) -> Markup:
    return svg(24, 24, stroke(_LINES[name], 2.3, "currentColor"), name=f"icon icon-{name}")


@cache
def hand() -> Markup:
    """Points up, with the fingertip at the top."""
    shape = (
        "M19 33V9a5.5 5.5 0 0 1 11 0v13a4.5 4.5 0 0 1 8.5 2.5 4.3 4.3 0 0 1 8 3 4 4 0 0 1 7.5 3"
        "V40q0 8-5 13H24L8 36q-3-5 1-7t10 4z"
    )
    return svg(
        60,
        60,
        path(shape, WHITE, 3),
        stroke("M30 22v9M38.5 25v7M46.5 28v5", 2.2),
        path("M22 52h29v6H22z", GOLD, 2.6),
        name="hand",
    )


@cache
def bulb() -> Markup:
    return svg(
        60,
        60,
        path("M23 42q0-5-4-9a15 15 0 1 1 22 0q-4 4-4 9z", GOLD, 3),
        stroke("M24 48h12M27 54h6M4 22h4M52 22h4M9 6l3 3M51 6l-3 3", 3.4),
    )


@cache
def burst() -> Markup:
    """Right. Nothing else is a lone star."""
    return svg(60, 60, star(30, 31, 29, GOLD, 2.2), name="burst")


@cache
def crossed(picture: Markup) -> Markup:
    """Not this."""
    cross = circle(50, 48, 12, WRONG, 2.5, WHITE) + stroke("M45.5 43.5l9 9m0-9-9 9", 3.2, WHITE)
    return svg(60, 60, placed(picture, 0, 0, 60, 60), cross)


@cache
def unequal() -> Markup:
    lines = stroke("M8 23h30M8 37h30M30 11 16 49", 6, WRONG)
    return svg(46, 60, lines, name="unequal")


@cache
def done_button() -> Markup:
    return svg(72, 60, rect(2, 8, 68, 44, GREEN, r=14), stroke("M24 31l8 9 16-19", 6, WHITE))


@cache
def stop_sign() -> Markup:
    return svg(
        60,
        60,
        path("M19 3h22l16 16v22L41 57H19L3 41V19z", "#e5484d", 2.6),
        stroke("M23.5 30V17M30 30V14M36.5 30V17M42.5 34V23M23 41l-7-9", 5, WHITE),
        path("M21 29h24v7q0 11-12 11t-12-9z", WHITE),
    )


# "Leads to", between two pictures.
TO = icon("next")
