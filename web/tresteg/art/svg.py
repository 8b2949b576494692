"""The few shapes that all the art is made of, and its colours.

Colours are attributes and not CSS, so they survive printing and forced colours.
"""

from html import escape

from tresteg.rules import Side

INK, WHITE, CREAM = "#2b2a4a", "#fff", "#fff8e7"
TRACK, SAND, GOLD, BLUE = "#d9673f", "#f6dfa4", "#ffd54a", "#2563d6"
EDGE, ORANGE, RUST, GREEN, WRONG = "#cfc6ae", "#ffa62b", "#a8500a", "#1f7a45", "#c62828"
PIECE_COLOURS = {Side.YELLOW: "#ffc933", Side.RED: "#e5383f"}
PIECE_EDGES = {Side.YELLOW: "#a87200", Side.RED: "#8e1620"}
CARD_COLOURS = {Side.YELLOW: "#27794a", Side.RED: "#6f4423"}


class Markup(str):
    """Finished markup. Any other string is text, and is escaped wherever it is shown."""


# Pictures and signs, side by side.
Row = tuple[Markup | str, ...]


def svg(width: float, height: float, *parts: str, name: str = "") -> Markup:
    """A picture. It has no name for screen readers: whatever holds it gives that."""
    return Markup(
        f'<svg class="art {name}" viewBox="0 0 {width:g} {height:g}" aria-hidden="true" '
        f'stroke-linecap="round" stroke-linejoin="round" direction="ltr">{"".join(parts)}</svg>'
    )


def placed(picture: str, x: float, y: float, width: float, height: float) -> str:
    """One picture inside another."""
    box = f'x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}"'
    return f"<svg {box} {picture[picture.index('viewBox') :]}"


def use(symbol: str, x: float, y: float, size: float) -> str:
    return f'<use href="#{symbol}" x="{x:g}" y="{y:g}" width="{size:g}" height="{size:g}"/>'


def group(*parts: str, transform: str = "", name: str = "", order: int | None = None) -> str:
    """The styles animate a group by its name, one `order` after another."""
    said = {"class": name, "transform": transform, "style": "" if order is None else f"--n:{order}"}
    attributes = "".join(f' {key}="{value}"' for key, value in said.items() if value)
    return f"<g{attributes}>{''.join(parts)}</g>"


def _paint(fill: str, line: float, ink: str) -> str:
    return f'fill="{fill}"' + (f' stroke="{ink}" stroke-width="{line:g}"' if line else "")


def rect(
    x: float,
    y: float,
    width: float,
    height: float,
    fill: str,
    *,
    r: float = 0,
    line: float = 0,
    ink: str = INK,
) -> str:
    box = f'x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="{r:g}"'
    return f"<rect {box} {_paint(fill, line, ink)}/>"


def circle(x: float, y: float, r: float, fill: str, line: float = 0, ink: str = INK) -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="{r:g}" {_paint(fill, line, ink)}/>'


def path(shape: str, fill: str = "none", line: float = 0, ink: str = INK) -> str:
    return f'<path d="{shape}" {_paint(fill, line, ink)}/>'


def stroke(shape: str, line: float, ink: str = INK) -> str:
    return path(shape, "none", line, ink)


def text(x: float, y: float, size: float, words: object, fill: str = INK) -> str:
    """Bold text, centred on x with its baseline at y."""
    return (
        f'<text x="{x:g}" y="{y:g}" font-size="{size:g}" font-weight="700" text-anchor="middle" '
        f'fill="{fill}">{escape(str(words))}</text>'
    )


def star(x: float, y: float, r: float, fill: str = GOLD, line: float = 0) -> str:
    points = "M0-10 3-3.9 9.5-3.1 4.8 1.5 5.9 8.1 0 5-5.9 8.1-4.8 1.5-9.5-3.1-3-3.9z"
    shape = path(points, fill, line * 10 / r)
    return group(shape, transform=f"translate({x:g} {y:g}) scale({r / 10:g})")
