from tresteg.art.svg import Markup, text
from tresteg.ui.nodes import h, outer_html

NASTY = "<b>\"&'"
ESCAPED = "&lt;b&gt;&quot;&amp;&#x27;"


def test_text_stays_text_in_elements_attributes_and_art():
    assert outer_html(h("p", NASTY, title=NASTY)) == f'<p title="{ESCAPED}">{ESCAPED}</p>'
    assert outer_html(h("p", Markup("<i/>"), NASTY)) == f"<p><i/><span>{ESCAPED}</span></p>"
    assert text(0, 0, 1, NASTY).endswith(f">{ESCAPED}</text>")


def test_what_is_none_or_false_is_left_out():
    node = h("ul.a.b", None, False, [h("li", tabindex=0)], hidden=False, inert=True, id=None)
    assert outer_html(node) == '<ul class="a b" inert=""><li tabindex="0"></li></ul>'
