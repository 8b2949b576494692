"""Heads for the animals whose borrowed picture is a whole body, in a square of 32."""

from tresteg.art.svg import INK, WHITE, circle, group, path, stroke, use
from tresteg.learn.animals import Animal

_AMBER, _BROWN, _PINK = "#ffb02e", "#a56953", "#ffb9b0"
_SMILE = stroke("M13.5 27q2.5 1.5 5 0", 0.9)


def _both_sides(*parts: str) -> str:
    return "".join(parts) + group(*parts, transform="matrix(-1 0 0 1 32 0)")


def _eye(x: float, y: float) -> str:
    return circle(x, y, 1.5, INK) + circle(x - 0.4, y - 0.5, 0.5, WHITE)


HEADS = {
    Animal.GIRAFFE: "".join(
        (
            _both_sides(
                stroke("M12.5 9l-1-5", 2, _AMBER),
                circle(11.4, 3.4, 1.9, _BROWN),
                path("M10 14Q3 15 2 8q7-1 9 3z", _AMBER),
                path("M9 12.6Q5 12.6 4.4 9.6 8 9.6 9 12.6z", _PINK),
            ),
            path("M16 7q8 0 8 8l-1 9H9l-1-9q0-8 8-8z", _AMBER),
            path("M16 8l2.5 2-1 3h-3l-1-3z", _BROWN),
            _both_sides(path("M8.3 17.5l3 1v3l-2.6.8z", _BROWN), _eye(12.2, 15.5)),
            path("M16 20q8 0 8 5.5t-8 5-8-5 8-5.5z", "#ffdea7"),
            _both_sides(circle(13, 24, 0.9, _BROWN)),
            _SMILE,
        )
    ),
    Animal.ZEBRA: "".join(
        (
            _both_sides(
                path("M9 12Q4 8 6 2q6 2 7 7z", WHITE, 0.8), stroke("M8 5.5l2 3.5", 1.4, _PINK)
            ),
            path("M16 6q8.5 0 8.5 9L23 25H9L7.5 15q0-9 8.5-9z", WHITE, 0.8),
            path("M13 6l1-4h4l1 4-3 6z", INK),
            _both_sides(
                path("M9 9.5l5 2.5-6.3.5zM7.8 17.5l5.2 1.5-4.7 1.5z", INK), _eye(12.2, 15.2)
            ),
            path("M16 21q7.5 0 7.5 5T16 30.5 8.5 26t7.5-5z", "#8c88a6"),
            _both_sides(circle(13, 24.6, 0.9, INK)),
            _SMILE,
        )
    ),
    Animal.GORILLA: "".join(
        (
            _both_sides(circle(4.5, 17, 3, "#636363"), circle(4.5, 17, 1.5, "#b9b9b9")),
            path("M16 2q7 1 10 10t1 12q-3 7-11 7T5 24q-2-3 1-12T16 2z", "#636363"),
            path("M16 12q8-4 8 3 0 2-1.5 4Q27 29 16 29T9.5 19Q8 17 8 15q0-7 8-3z", "#b9b9b9"),
            _both_sides(_eye(12.4, 15.4), stroke("M13.6 20.4l.8.6", 1.5)),
            stroke("M12 24.5q4 2.5 8 0", 1),
        )
    ),
    Animal.PENGUIN: "".join(
        (
            path("M16 4q12 0 12 14t-12 12.5T4 18 16 4z", "#433b6b"),
            path("M16 16q1-6 5-6 5 1 4.5 9T16 29 6.5 19 11 10q4 0 5 6z", WHITE),
            _both_sides(_eye(11.8, 17), circle(9.6, 21.6, 1.6, _PINK)),
            path("M12.5 21q3.5-2.5 7 0L16 25.5z", "#ff822d"),
        )
    ),
    Animal.WHALE: "".join(
        (
            _both_sides(stroke("M16 9q0-7-4.5-5.5", 1.8, "#26eafc")),
            path("M16 9q14 0 14 12 0 9.5-14 9.5T2 21Q2 9 16 9z", "#00a6ed"),
            path("M2.3 23Q16 28 29.7 23 28 30.5 16 30.5T2.3 23z", "#aeddff"),
            _both_sides(_eye(9.5, 18.5)),
            stroke("M12 22q4 2.5 8 0", 1),
        )
    ),
    Animal.TURTLE: "".join(
        (
            path("M1.5 21Q1.5 2.5 16 2.5T30.5 21z", "#008463"),
            stroke("M12.5 6.5h7l2.5 5h-12z", 1, "#00d26a"),
            _both_sides(stroke("M12.5 6.5L11 3.8M10 11.5l-6-1M10 11.5l-2 7", 1, "#00d26a")),
            stroke("M2 21h28", 3, "#c3ef3c"),
            path("M16 13q9 0 9 9t-9 9-9-9 9-9z", "#9bd13c"),
            _both_sides(_eye(12.2, 20.5)),
            stroke("M12.5 25.5q3.5 2.5 7 0", 1),
        )
    ),
}


def head(animal: Animal, x: float, y: float, size: float) -> str:
    """The build puts the heads on the page, beside the borrowed pictures."""
    return use(f"head-{animal}", x, y, size)
