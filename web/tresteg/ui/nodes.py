"""The page as plain data. A view returns nodes, and `patch` changes only what differs."""

from collections.abc import Iterable, Iterator
from html import escape
from typing import NamedTuple, TypeAlias

from tresteg.art.svg import Markup

_VOID = {"input", "br", "hr"}


class Node(NamedTuple):
    """`content` is either text or child elements, so no text node ever needs to be found again."""

    tag: str
    key: str
    attributes: dict[str, str]
    content: "str | tuple[Node | Markup, ...]"


Child: TypeAlias = Node | str | bool | Iterable["Child"] | None


def h(selector: str, *children: Child, key: object = "", **attributes: object) -> Node:
    """An element, as in h("button.die", picture, data_tap="roll").

    An attribute or child that is None or False is left out. Among its siblings an element is
    known by its selector and `key`: as long as they stay the same, so does the element.
    """
    tag, _, classes = selector.partition(".")
    spelled = {"class": classes.replace(".", " ")} if classes else {}
    for name, value in attributes.items():
        if value is not None and value is not False:
            spelled[name.rstrip("_").replace("_", "-")] = "" if value is True else str(value)
    flat = tuple(_flatten(children))
    if len(flat) == 1 and type(flat[0]) is str:
        return Node(tag or "div", f"{selector} {key}", spelled, flat[0])
    content = tuple(
        item if isinstance(item, Node | Markup) else h("span", str(item)) for item in flat
    )
    return Node(tag or "div", f"{selector} {key}", spelled, content)


def _flatten(children: Iterable[Child]) -> Iterator[Node | str]:
    for child in children:
        if isinstance(child, Node | str):
            yield child
        elif child is not None and not isinstance(child, bool):
            yield from _flatten(child)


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
