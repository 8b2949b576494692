"""The picture that can be handled. It is one large button, so any tap, drag or key moves on."""

from tresteg.art import counters as art
from tresteg.art.icons import hand
from tresteg.learn.counters import FRAME, Counters
from tresteg.message import Message
from tresteg.views.nodes import Node, h
from tresteg.words import Words


def counters_view(t: Words, picture: Counters, tap: Message | None, pointed: bool = False) -> Node:
    """Without `tap` it is only shown. `pointed` puts the hand at the disc that moves next."""
    layout = art.Layout.of(picture)
    following = picture.moves[0][0][0] if tap and picture.moves else None
    discs, pointer = [], None
    for number, disc in enumerate(picture.discs):
        x, y = layout.corner(disc.cell, number)
        is_next, at = number == following, f"--x:{x / art.CELL:g};--y:{y / art.CELL:g}"
        if is_next and pointed:
            pointer = h("span.disc", hand(), style=at)
        discs.append(
            h(
                "span.disc",
                art.disc(disc.second, disc.taken, picture.worth),
                key=number,
                id="next-disc" if is_next else None,
                style=at,
                data_covered=disc.covered,
                data_faded=(picture.second_stands_out and not disc.second)
                or (picture.ten_stands_out and (disc.cell or 0) >= FRAME),
            )
        )
    seen = sum(d.cell is not None and not (d.covered or d.taken) for d in picture.discs)
    label = t("Frames that show {number}", number=seen * picture.worth)
    label = ", ".join(filter(None, (label, *picture.labels)))
    size = f"--across:{layout.width / art.CELL:g};--down:{layout.height / art.CELL:g}"
    content = (
        h("span.under", art.under(picture)),
        h("span.discs", discs),
        h("span.over", art.over(picture), pointer),
    )
    frames = h(
        "button.counters",  # Also where it is only shown, so that the discs glide on.
        content,
        key=picture.cells,
        tap=tap,
        style=size,
        aria_label=label,
        disabled=tap is None,
        data_repeat=True,
        data_pointed=pointed and following is not None,
        data_drag=following is not None and "next-disc",
    )
    return h("div.handled", frames, dir="ltr")
