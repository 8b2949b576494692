"""Pictures from Microsoft's Fluent Emoji. The build puts those named here on the page."""

from functools import cache

from tresteg.art.svg import Markup, svg, use
from tresteg.learn.animals import Animal
from tresteg.learn.wear import Thing
from tresteg.school.locker import Picture

_FACES = "rabbit cat dog tiger pig monkey mouse cow horse dragon"
ANIMALS = {
    animal: f"{animal}-face" if animal in _FACES.split() else str(animal) for animal in Animal
}
ANIMALS |= {Animal.HEN: "chicken", Animal.WHALE: "spouting-whale"}
GUESTS = "ghost", "alien"
ROBOT, TROPHY, CAP = "robot", "trophy", "graduation-cap"
MAP = "world-map"
HATS = {
    Thing.CAP: "billed-cap",
    Thing.BOW: "ribbon",
    Thing.SUN_HAT: "womans-hat",
    Thing.TOP_HAT: "top-hat",
    Thing.CROWN: "crown",
}
SECRET_PICTURES = {picture: picture.name.lower() for picture in Picture} | {
    Picture.APPLE: "red-apple",
    Picture.MOON: "crescent-moon",
    Picture.TRAIN: "locomotive",
}
LOCK = "locked"
_PLAIN = ROBOT, TROPHY, CAP, MAP, LOCK, *GUESTS
BORROWED = *_PLAIN, *ANIMALS.values(), *HATS.values(), *SECRET_PICTURES.values()


def borrowed(name: str, x: float, y: float, size: float) -> str:
    return use(f"fluent-{name}", x, y, size)


@cache
def emblem(name: str) -> Markup:
    return svg(60, 60, borrowed(name, 0, 0, 60), name="face")


def face_of(animal: Animal) -> Markup:
    return emblem(ANIMALS[animal])
