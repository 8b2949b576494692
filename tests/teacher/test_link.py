from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.sittings import TALLEST
from tresteg import words
from tresteg.play.seats import Help
from tresteg.play.settings import OPPONENTS, Settings
from tresteg.rules import SHORT, STANDARD, RuleSet
from tresteg.teacher.faults import describe
from tresteg.teacher.link import LinkError, read_link, write_link

SWITCHES = "friend_marks", "frames", "real_dice", "locked", "speech", "effects"
CLASS_SETTINGS = st.builds(
    Settings,
    rules=st.sampled_from([None, *RuleSet]),
    help=st.sampled_from([None, *Help]),
    opponent=st.sampled_from([None, *OPPONENTS]),
    board=st.sampled_from([STANDARD, SHORT, TALLEST]),
    board_name=st.text(max_size=80),
    language=st.sampled_from([None, *words.languages()]),
    **dict.fromkeys(SWITCHES, st.booleans()),
    **{name: st.just(Settings._field_defaults[name]) for name in Settings._fields[-4:]},
)
FULL = write_link(Settings(RuleSet.B, Help.OWN, "friend", TALLEST, "Åk 1 & 2", locked=True))


@settings(derandomize=True, max_examples=150)
@given(CLASS_SETTINGS)
def test_a_link_gives_back_what_the_teacher_chose(chosen):
    assert read_link(write_link(chosen)) == chosen


def test_a_link_cut_anywhere_is_refused():
    for length in range(len(FULL)):
        with pytest.raises(LinkError):
            read_link(FULL[:length])


@pytest.mark.parametrize(
    "handled", [FULL + ").", FULL + "&from=mail", FULL.replace("&", "&amp;"), quote(FULL)]
)
def test_a_link_survives_mail_and_learning_platforms(handled):
    assert read_link(handled) == read_link(FULL)


@pytest.mark.parametrize(
    ("fragment", "message"),
    [
        ("v=1&rules=D&end", "value that cannot be used: rules=D"),
        ("v=1&colour=blue&end", "unknown setting: colour"),
        ("v=1&rules=A&rules=B&end", "same setting twice: rules"),
        ("v=1&board=1234-1k27-1234&end", "Row 2 needs 4 squares, but has 3"),
        ("v=2&end", "newer release"),
        ("top", "does not begin as a class link"),
        ("v=1&rules=A", "end of the link is missing"),
        ("v=1&" * 600, "longer than 2000"),
    ],
)
def test_a_damaged_link_names_what_is_wrong(fragment, message):
    with pytest.raises(LinkError) as refusal:
        read_link(fragment)
    assert message in describe(words.words_for("en"), refusal.value)
