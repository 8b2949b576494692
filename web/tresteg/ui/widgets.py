"""Buttons and frames that several screens share."""

from tresteg.art.icons import icon
from tresteg.ui.nodes import Child, Node, h
from tresteg.ui.screen import Screen


def flag(value: bool) -> str:
    """ARIA spells its booleans out."""
    return "true" if value else "false"


def tool(tap: str, label: str, picture: Child, **more: object) -> Node:
    """A round button with a picture alone."""
    return h("button.tool", picture, key=tap, data_tap=tap, aria_label=label, title=label, **more)


def button(
    tap: str, label: str, picture: Child = None, kind: str = "plain", **more: object
) -> Node:
    return h(f"button.button.{kind}", picture, h("span", label), key=tap, data_tap=tap, **more)


def picture_button(tap: str, label: str, *pictures: Child, kind: str = "plain") -> Node:
    """A large choice that can be made without reading."""
    art = h("span.pictures", pictures, dir="ltr")
    return h(f"button.picture-button.{kind}", art, h("span.name", label), key=tap, data_tap=tap)


def option(tap: str, label: str, picture: Child, chosen: bool) -> Node:
    content = picture, h("span", label)
    return h("button.option", content, key=tap, data_tap=tap, aria_pressed=flag(chosen))


def options(label: str, *choices: Child) -> Node:
    return h("div.options", choices, key=label, role="group", aria_label=label)


def link(name: str, label: str, address: str, **more: object) -> Node:
    return h("a", label, key=name, href=address, data_link=name, **more)


def notice(text: str, *more: Child) -> Node:
    return h("p.notice", icon("warning"), h("span", text), more, role="alert")


def mute_tool(screen: Screen) -> Node:
    muted = screen.app.settings.muted
    picture = icon("muted" if muted else "sound")
    return tool("mute", screen.t("tool.mute"), picture, aria_pressed=flag(muted))


def repeat_tool(screen: Screen) -> Node | None:
    if screen.app.voice.can_speak and screen.speech():
        return tool("repeat", screen.t("tool.repeat"), icon("speech"))
    return None


def dialog(screen: Screen, name: str, title: str, *content: Child, closable: bool = True) -> Node:
    header = h(
        "div.dialog-head",
        h("h2", title, id="dialog-title", tabindex=-1, data_title=True),
        repeat_tool(screen),
        closable and tool("close", screen.t("tool.close"), icon("cross")),
    )
    box = h(
        "div.dialog",
        header,
        content,
        role="dialog",
        aria_modal="true",
        aria_labelledby="dialog-title",
    )
    return h("div.backdrop", box, key=name, data_screen=name)
