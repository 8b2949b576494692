import pytest

from tresteg.art.svg import Markup, text
from tresteg.play.messages import Done
from tresteg.views.nodes import h, message_named, outer_html

NASTY = "<b>\"&'"
ESCAPED = "&lt;b&gt;&quot;&amp;&#x27;"


def test_text_stays_text_in_elements_attributes_and_art():
    assert outer_html(h("p", NASTY, title=NASTY)) == f'<p title="{ESCAPED}">{ESCAPED}</p>'
    assert outer_html(h("p", Markup("<i/>"), NASTY)) == f"<p><i/><span>{ESCAPED}</span></p>"
    assert text(0, 0, 1, NASTY).endswith(f">{ESCAPED}</text>")


def test_what_is_none_or_false_is_left_out():
    node = h("ul.a.b", None, False, [h("li", tabindex=0)], hidden=False, inert=True, id=None)
    assert outer_html(node) == '<ul class="a b" inert=""><li tabindex="0"></li></ul>'


@pytest.mark.parametrize(
    ("off", "meant"), [("hidden", Done()), ("disabled", None), ("inert", None)]
)
def test_a_name_gives_its_message_unless_something_around_it_is_switched_off(off, meant):
    tree = h("div", h("fieldset", h("button", tap=Done()), **{off: True}))
    assert message_named(tree, "data-tap", "done") == meant
