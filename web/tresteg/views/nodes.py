"""The page as plain data. A view returns nodes, and `patch` changes only what differs."""

from collections.abc import Iterable
from functools import cache
from html import escape
from typing import NamedTuple, TypeAlias

from tresteg.art.svg import Markup
from tresteg.message import Message

_VOID = {"input", "br", "hr"}


class Node(NamedTuple):
    """A tuple and not a `Value`, since each tap builds and compares hundreds of them.

    `content` is either text or child elements, so no text node ever needs to be found again.
    """

    tag: str
    key: str
    attributes: dict[str, str]
    content: "str | tuple[Node | Markup, ...]"
    message: Message | None = None


Child: TypeAlias = Node | str | bool | Iterable["Child"] | None


def h(
    selector: str,
    *children: Child,
    key: object = "",
    tap: Message | None = None,
    **attributes: object,
) -> Node:
    """An element, as in h("button.die", picture, tap=Throw()).

    An attribute or child that is None or False is left out. Among its siblings an element is
    known by its selector and `key`: as long as they stay the same, so does the element.
    """
    tag, classes = _parts(selector)
    spelled = {"class": classes} if classes else {}
    if tap and "data_field" not in attributes:
        spelled["data-tap"] = tap.spelled
    for name, value in attributes.items():
        if value is not None and value is not False:
            spelled[_attribute(name)] = "" if value is True else str(value)
    flat = _flatten(children, [])
    if len(flat) == 1 and type(flat[0]) is str:
        return Node(tag, f"{selector} {key}", spelled, flat[0], tap)
    content = [item if isinstance(item, (Node, Markup)) else h("span", str(item)) for item in flat]
    return Node(tag, f"{selector} {key}", spelled, tuple(content), tap)


def message_named(node: Node, attribute: str, name: str) -> Message | None:
    """What the view meant by a name on the page. Whatever is disabled or inert means nothing."""
    if "disabled" in node.attributes or "inert" in node.attributes:
        return None
    if node.attributes.get(attribute) == name:
        return node.message
    for child in node.content if isinstance(node.content, tuple) else ():
        if isinstance(child, Node) and (found := message_named(child, attribute, name)):
            return found
    return None


@cache
def _parts(selector: str) -> tuple[str, str]:
    tag, _, classes = selector.partition(".")
    return tag, classes.replace(".", " ")


@cache
def _attribute(name: str) -> str:
    return name.rstrip("_").replace("_", "-")


def _flatten(children: Iterable[Child], flat: list[Node | str]) -> list[Node | str]:
    for child in children:
        if isinstance(child, (Node, str)):
            flat.append(child)
        elif child is not None and not isinstance(child, bool):
            _flatten(child, flat)
    return flat


def outer_html(node: Node | Markup) -> str:
    if isinstance(node, Markup):
        return node
    attributes = "".join(f' {name}="{escape(value)}"' for name, value in node.attributes.items())
    closing = "" if node.tag in _VOID else f"{inner_html(node)}</{node.tag}>"
    return f"<{node.tag}{attributes}>{closing}"


def inner_html(node: Node) -> str:
    if isinstance(node.content, str):
        return escape(node.content)
    return "".join(map(outer_html, node.content))
