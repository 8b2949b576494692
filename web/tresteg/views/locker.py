"""A locker's secret pictures, and their names."""

from tresteg.art import faces
from tresteg.art.svg import Markup
from tresteg.school.locker import Picture, Secret
from tresteg.views.nodes import Node, h
from tresteg.words import N_, Words

_NAMES = {
    Picture.APPLE: N_("Apple"),
    Picture.BALLOON: N_("Balloon"),
    Picture.BICYCLE: N_("Bicycle"),
    Picture.CARROT: N_("Carrot"),
    Picture.DRUM: N_("Drum"),
    Picture.FIRE: N_("Fire"),
    Picture.KEY: N_("Key"),
    Picture.MOON: N_("Moon"),
    Picture.PIZZA: N_("Pizza"),
    Picture.RAINBOW: N_("Rainbow"),
    Picture.TRAIN: N_("Train"),
    Picture.UMBRELLA: N_("Umbrella"),
}


def picture_name(t: Words, picture: Picture) -> str:
    return t(_NAMES[picture])


def secret_picture(picture: Picture) -> Markup:
    return faces.emblem(faces.SECRET_PICTURES[picture])


def secret_view(t: Words, secret: Secret) -> Node:
    names = t("Secret pictures: {name}", name=tuple(picture_name(t, one) for one in secret))
    return h("span.secret", map(secret_picture, secret), role="img", aria_label=names)
