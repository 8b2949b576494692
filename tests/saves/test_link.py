"""The class link as text: what it carries, what mail does to it, and why one is refused."""

from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.in_play import TALLEST
from tresteg import words
from tresteg.learn.help import Help
from tresteg.learn.path import Level
from tresteg.play.settings import OPPONENTS, Opening, Settings
from tresteg.rules import BUILT_IN, Board, RuleSet
from tresteg.saves.links.fragment import LinkError, LinkFault
from tresteg.saves.links.link import follow_link, write_link
from tresteg.screens.refusals import link_refusal
from tresteg.value import replace

OWN_HIGH = Board.from_rows(["1 2 3 4", "4* 7 8 9*", "1 11 1 2", "10* 12 1 1"])
SWITCHES = "ask", "friend_marks", "frames", "real_dice", "locked", "speech", "effects"
CLASS_SETTINGS = st.builds(
    Settings,
    rules=st.sampled_from([None, *RuleSet]),
    help=st.sampled_from([None, *Help]),
    opponent=st.sampled_from([None, *OPPONENTS]),
    level=st.sampled_from([None, *Level]),
    opening=st.sampled_from(Opening),
    board=st.sampled_from([*BUILT_IN.values(), TALLEST, OWN_HIGH]),
    board_name=st.text("aÅ1 &=%#+*\u200fل🦊", max_size=80)
    | st.sampled_from(["a&end", "%26end", "x&rules=A", " 1  B "]),
    language=st.sampled_from([None, *words.languages()]),
    **dict.fromkeys(SWITCHES, st.booleans()),
).filter(lambda chosen: chosen.rules in (None, RuleSet.B) or not chosen.board.is_high)
CHOSEN = Settings(
    rules=RuleSet.B,
    help=Help.OWN,
    opponent="friend",
    level=Level.TWENTY,
    board=OWN_HIGH,
    board_name="Åk 1 & 2",
    locked=True,
)
FULL = write_link(CHOSEN)
TAILS = [
    *["!", ">", " ", ").", "/", '"', "”", "،", "…", "\n", "\xa0", "\u200f", "\u202c", "&", "#"],
    *["%20", "%3E", "%E2%80%8F", "%C2%A0", "%0D%0A", " Hej då!", "%20och%20x=1", " se x=1"],
    *["&from=mail", "?utm_source=mail&rules=A", "&amp;fbclid=1"],
]


def read(fragment):
    return replace(follow_link(fragment, Settings()), linked=Settings().linked)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(CLASS_SETTINGS)
def test_a_link_gives_back_what_the_teacher_chose(chosen):
    assert read(write_link(chosen)) == chosen


@pytest.mark.parametrize(
    ("part", "chosen"),
    [
        ("level=20", Settings(level=Level.TWENTY)),
        ("level=10", Settings(level=Level.TEN)),
        ("level=tens", Settings(level=Level.TENS)),
        ("ask=off", Settings(ask=False)),
        ("open=warmup", Settings(opening=Opening.RELAY)),
        ("open=lesson", Settings(opening=Opening.LESSON, board=BUILT_IN["short"])),
        ("open=lesson&board=standard", Settings(opening=Opening.LESSON)),
        ("open=check", Settings(opening=Opening.CHECK)),
        ("board=high", Settings(board=BUILT_IN["high"])),
        ("board=1234-4k789k-1_11_1_2-10k_12_1_1", Settings(board=OWN_HIGH)),
    ],
)
def test_each_choice_has_its_spelling(part, chosen):
    assert write_link(chosen) == f"v=1&{part}&end"
    assert read(f"v=1&{part}&end") == chosen


@pytest.mark.parametrize("link", [FULL, FULL.replace("&", "%26"), FULL.replace("&", "&amp;")])
@pytest.mark.parametrize("tail", ["", "!", "%20", "\u200f"])
def test_a_link_cut_anywhere_is_refused_as_cut(link, tail):
    for length in range(len("v="), len(link)):
        with pytest.raises(LinkError) as refusal:
            read(link[:length] + tail)
        assert refusal.value.fault is LinkFault.CUT, link[:length]


@pytest.mark.parametrize(
    "handled",
    [
        *(FULL + tail for tail in TAILS),
        *(FULL.replace("&", joint) for joint in ["&amp;", "&amp;amp;", "%26", "%26amp%3B", "&&"]),
        FULL.replace("&", "%26", 2),
        FULL.replace("&", "%26") + "!",
        FULL.replace("&level", "&le\r\n vel").replace("&help", "\u200b&help"),
        "\u200e" + FULL,
        quote(FULL),
        quote(FULL) + "%3E",
    ],
    ids=lambda handled: ascii(handled[:12] + handled[-18:]),
)
def test_a_link_survives_mail_and_learning_platforms(handled):
    assert read(handled) == CHOSEN


@pytest.mark.parametrize(
    ("fragment", "message"),
    [
        ("v=1&rules=D&end", "value that cannot be used: rules=D"),
        ("v=1&level=16&end", "value that cannot be used: level=16"),
        ("v=1&class=1%2Fa&end", "value that cannot be used: class=1/a"),
        ("v=1&colour=blue&end", "unknown setting: colour"),
        ("v=1&=A&end", "unknown setting: =A"),
        ("v=1&rules=A&rules=B&end", "same setting twice: rules"),
        ("v=1&board=1234-1k27-1234&end", "Row 2 needs 4 squares, but has 3"),
        ("v=1&board=1234-1k_2_13_4-1234&end", "Row 2 has “13”"),
        ("v=1&rules=A&board=high&end", "only with Plus and minus"),
        ("v=1&board=1234-4k789-1111&rules=C&end", "only with Plus and minus"),
        ("v=1&rules=B&board=1234-7789-5k566&end", "in reach of one die"),
        ("v=3&end", "newer release"),
        ("top", "no link from Tresteg"),
        ("v=1&rules=A", "end of the link is missing"),
        ("v=1&" * 600, "limit is 2000"),
    ],
    ids=lambda text: text[:40],
)
def test_a_damaged_link_names_what_is_wrong(fragment, message):
    with pytest.raises(LinkError) as refusal:
        read(fragment)
    assert message in link_refusal(words.words_for("en"), refusal.value)
