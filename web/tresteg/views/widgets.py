"""Buttons and rows of pictures. `name` is for a tap that its message alone does not name."""

from tresteg.art.icons import icon
from tresteg.message import Message
from tresteg.views.nodes import Child, Node, h


def flag(value: bool) -> str:
    """ARIA spells its booleans out."""
    return "true" if value else "false"


def tappable(selector: str, tap: Message, *content: Child, name: str = "", **more: object) -> Node:
    name = name or tap.spelled
    return h(f"button.{selector}", content, key=name, tap=tap, data_tap=name, **more)


def tool(tap: Message, label: str, picture: Child, name: str = "", **more: object) -> Node:
    """A round button with a picture alone."""
    return tappable("tool", tap, picture, name=name, aria_label=label, title=label, **more)


def button(
    tap: Message,
    label: str,
    picture: Child = None,
    name: str = "",
    go: bool = False,
    **more: object,
) -> Node:
    return tappable("button" + ".go" * go, tap, picture, h("span", label), name=name, **more)


def pictures(*row: Child, kind: str = "") -> Node:
    return h(f"span.pictures.{kind}".rstrip("."), row, dir="ltr", aria_hidden="true")


def picture_button(
    tap: Message, label: str, *row: Child, name: str = "", kind: str = "plain"
) -> Node:
    """A large choice that can be made without reading."""
    return tappable(f"picture-button.{kind}", tap, pictures(row), h("span.name", label), name=name)


def option(
    tap: Message, name: str, label: str, picture: Child, chosen: bool, **more: object
) -> Node:
    content = picture, h("span", label)
    return tappable("option", tap, content, name=name, aria_pressed=flag(chosen), **more)


def options(label: str, *choices: Child) -> Node:
    return h("div.options", choices, key=label, role="group", aria_label=label)


def link(name: str, label: str, address: str, target: str | None = "_blank") -> Node:
    """Without a target it is a download."""
    return h("a", label, key=name, href=address, data_link=name, target=target, download=not target)


def notice(text: str, *more: Child) -> Node:
    return h("p.notice", icon("warning"), h("span", text), more, role="alert")


def confetti() -> Node:
    pieces = (h("i", style=f"--n:{n};--spread:{n * 37 % 100}") for n in range(28))
    return h("div.confetti", pieces)
