"""The things to wear, and how a hat sits on each animal."""

from functools import cache

from tresteg.art import faces
from tresteg.art.svg import GOLD, INK, WHITE, Markup, circle, group, path, star, stroke, svg
from tresteg.learn.animals import Animal
from tresteg.learn.wear import Thing, Worn

# In a face of 32 by 32: the middle of the crown, how far down the hat sits, and its width.
_CROWNS = {
    Animal.FOX: (16, 10, 17),
    Animal.LION: (16, 7, 19),
    Animal.RABBIT: (16, 14, 15),
    Animal.FROG: (16, 7, 15),
    Animal.CAT: (16, 9, 17),
    Animal.OWL: (16, 5, 19),
    Animal.PENGUIN: (16, 8, 18),
    Animal.UNICORN: (19, 9, 15),
    Animal.MOUSE: (16, 14, 14),
    Animal.WOLF: (16, 9, 16),
    Animal.HAMSTER: (16, 11, 16),
    Animal.HEN: (16, 9, 16),
    Animal.RACCOON: (16, 9, 16),
    Animal.GIRAFFE: (16, 9, 14),
    Animal.ZEBRA: (16, 9, 15),
    Animal.HORSE: (16, 8, 16),
    Animal.DRAGON: (17, 11, 15),
    Animal.GORILLA: (16, 7, 16),
    Animal.BOAR: (17, 10, 16),
    Animal.WHALE: (16, 12, 17),
    Animal.TURTLE: (16, 7, 16),
}
_USUAL_CROWN = 16, 8, 18
# How far down its own picture a borrowed hat meets the head.
_BRIMS = {Thing.CAP: 22, Thing.BOW: 20, Thing.SUN_HAT: 23, Thing.TOP_HAT: 27, Thing.CROWN: 27}
SHOES = {
    None: ("#fff", "#8c88a6"),
    Thing.RED_SHOES: ("#ff5d73", "#a3213a"),
    Thing.GOLD_SHOES: (GOLD, "#a87200"),
}
_PURPLE, _TEAL = "#8a5cd6", "#17a2a2"


def _hat(thing: Thing) -> str:
    """32 wide, with the middle of its brim at 0, 0."""
    if thing in _BRIMS:
        borrowed = faces.borrowed(faces.HATS[thing], -16, -_BRIMS[thing], 32)
        # Its brim takes most of its width.
        return group(borrowed, transform="scale(1.4)") if thing is Thing.SUN_HAT else borrowed
    cone = path("M-11 1 0-26 11 1q-11 4-22 0z", "#ff6dc6", 1, "#b0317f")
    return cone + stroke("M-7-8l12-4M-4-17l6-2M-9-1l18-4", 2, WHITE) + circle(0, -26, 3.4, GOLD)


def hat(thing: Thing | None, animal: Animal | None, x: float, y: float, size: float) -> str:
    """For a face of this size, with its corner at x, y."""
    if not (thing and animal):
        return ""
    (across, down, width), unit = _CROWNS.get(animal, _USUAL_CROWN), size / 32
    at = f"translate({x + across * unit:.1f} {y + down * unit:.1f})"
    return group(_hat(thing), transform=f"{at} rotate(-6) scale({width * unit / 26:.2f})")


@cache
def at_the_neck(thing: Thing | None) -> str:
    """For shoulders 40 wide, with the throat at 0, 0. So is what is worn on the back."""
    if thing is Thing.SCARF:
        band = "M-16-1q16 9 32 0M11 3l5 16"
        return (
            stroke(band, 9, _TEAL)
            + f'<g stroke-dasharray="2.5 7" stroke-linecap="butt">{stroke(band, 9, WHITE)}</g>'
        )
    if thing is Thing.BOW_TIE:
        return path("M0 4l-13-7v14zM0 4l13-7v14z", _PURPLE, 1.4, "#4d2c8a") + circle(
            0, 4, 3.2, WHITE
        )
    if thing is Thing.GARLAND:
        spots = (-17, 0), (-9, 6), (0, 8), (9, 6), (17, 0)
        colours = "#ff6dc6", WHITE, "#8fd0f7", WHITE, "#ff6dc6"
        return "".join(
            circle(x, y, 5.2, colour, 0.8) + circle(x, y, 1.8, "#ff9d00")
            for (x, y), colour in zip(spots, colours, strict=True)
        )
    return ""


@cache
def on_the_back(thing: Thing | None) -> str:
    cape = "M-16-2Q-36 24-38 50q38 10 76 0Q36 24 16-2z"
    if thing is Thing.CAPE:
        return path(cape, _PURPLE, 1.6, "#4d2c8a")
    if thing is Thing.STAR_CAPE:
        spots = (-31, 43, 4.5), (-26, 28, 3), (31, 43, 4.5), (26, 28, 3), (0, 47, 4)
        return path(cape, "#23308a", 2.4, GOLD) + "".join(star(x, y, r) for x, y, r in spots)
    if thing is Thing.WINGS:
        wing = path(
            "M-12 10Q-30-22-48-14q-2 12 6 15-6 7 3 13-2 9 9 10 6 7 20 0z", WHITE, 1.6, "#7aa7e0"
        )
        return wing + group(wing, transform="scale(-1 1)")
    return ""


def shoe(thing: Thing | None) -> str:
    """With the ankle at 0, 0, and the toe to the right."""
    fill, edge = SHOES[thing]
    upper = path("M-6-2h10q2 4 8 5 4 1 4 5H-7z", fill, 1.4, edge)
    return upper + stroke("M-7 8h23", 2.6, WHITE if thing else INK)


@cache
def on_the_shelf(thing: Thing) -> Markup:
    hook = (
        "translate(30 40) scale(1.2)" if thing is Thing.SUN_HAT else "translate(30 48) scale(1.5)"
    )
    shown = {
        Worn.HEAD: lambda: group(_hat(thing), transform=hook),
        Worn.NECK: lambda: group(at_the_neck(thing), transform="translate(30 22) scale(1.3)"),
        Worn.BACK: lambda: group(on_the_back(thing), transform="translate(30 20) scale(.6)"),
        Worn.FEET: lambda: group(shoe(thing), transform="translate(21 24) scale(2)"),
    }
    return svg(60, 60, shown[thing.worn](), name="thing")
