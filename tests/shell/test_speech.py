"""What is said and heard, and with which voice."""

import re

import pytest

from tests import in_play as at
from tests.desk import Desk, desk_at, text_of
from tresteg.shell.voices import DeviceVoice, best_voice
from tresteg.ui.world import VoiceKind
from tresteg.words import languages

LATER = ("roll 6",) * 3


def heard(desk, taps):
    desk.notes.said.clear()
    desk.play(taps)
    return desk.notes.said


def announced(desk):
    return desk.find(id="announcer")[0].content[0]


def test_each_step_of_the_first_screen_is_asked_aloud_once():
    desk = Desk()
    desk.tap("guest", "guest")
    *who, which = desk.notes.said
    assert who == ["Who is Yellow?", "Who is Red?"] and which.startswith("Choose a game!")


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("taps", [[], ["relay", "pause"], ["play A", "begin", "pause"]])
def test_a_menu_names_its_large_buttons_aloud_in_their_order(taps, language):
    desk = Desk(language=language)
    desk.tap("guest", "guest", *taps)
    names = [desk.world.t.spoken(text_of(node)) for node in desk.find("name")]
    assert len(names) > 1
    assert re.search(".*".join(map(re.escape, names)), desk.notes.said[-1])


def test_routine_prompts_are_said_only_in_the_first_turns_or_on_request():
    assert heard(desk_at("A", "roll 6"), "done") == ["Alien, your turn to roll!"]
    desk = desk_at("A", *LATER)
    assert heard(desk, "done") == []
    assert heard(desk, "repeat") == ["Alien, your turn to roll!"]


def test_a_miss_is_said_each_time_however_late_in_the_game():
    desk = desk_at("A", *LATER, "roll 3", yellow="own")
    said = heard(desk, "start 0, square b1, square b1")
    assert said == ["The die shows 3, but the square shows 2."] * 2


def test_a_question_and_its_verdict_are_always_said_with_signs_in_words():
    desk = desk_at("A", *LATER, *at.ON_A1, "roll 4, move a1 a2 4", language="sv")
    question, verdict = heard(desk, "pile, answer 7")
    assert "tiokompis" in question and "3" in question
    assert "3 plus 7 är 10" in verdict


@pytest.mark.parametrize(
    ("link", "taps", "speaks", "sounds"),
    [
        ("", [], True, True),
        ("", ["mute"], False, False),
        ("", ["mute", "mute"], True, True),
        ("speech=off", [], False, True),
        ("effects=off", ["mute", "mute"], True, False),
        ("speech=off&effects=off", ["mute"], True, True),
        ("", ["pause", "settings", "speech", "effects", "close", "close"], False, False),
        ("", ["mute", "pause", "settings", "effects", "close", "close"], False, True),
    ],
)
def test_mute_the_switches_and_what_is_heard_agree(link, taps, speaks, sounds):
    desk = desk_at("A", *at.THREE_CARDS, link=link)
    desk.tap(*taps)
    assert (bool(heard(desk, "card 0, card 1")), bool(desk.notes.tunes)) == (speaks, sounds)
    assert ("mute" in desk.taps(aria_pressed="true")) == (not speaks and not sounds)
    desk.tap("pause", "settings")
    on = desk.taps(aria_pressed="true")
    assert ("speech" in on, "effects" in on) == (speaks, sounds)


@pytest.mark.parametrize("taps", [["mute"], ["pause", "settings"]])
def test_mute_or_another_screen_ends_a_sentence(taps):
    desk = desk_at("A", "roll 2")
    desk.notes.is_speaking = True
    desk.tap(*taps)
    assert not desk.notes.is_speaking


def test_a_hidden_tab_is_silent():
    desk = desk_at("A", *at.THREE_CARDS)
    desk.runtime.set_unseen(True)
    assert (heard(desk, "card 0, card 1"), desk.notes.tunes) == ([], [])
    desk.runtime.set_unseen(False)
    assert desk.notes.said == []


def test_a_screen_reader_is_told_what_has_no_moment_and_the_same_words_twice():
    desk = desk_at("A", *LATER, "", yellow="own")
    desk.tap("mute")
    desk.roll(3)
    assert announced(desk).content.startswith("Ghost rolled 3.")
    desk.play("start 0, square b1")
    first = announced(desk)
    desk.tap("square b1")
    assert announced(desk).content == first.content and announced(desk).key != first.key


@pytest.mark.parametrize(
    ("voice", "notice"),
    [(VoiceKind.GOOD, ""), (VoiceKind.ROBOTIC, "eSpeak"), (VoiceKind.NONE, "does not speak")],
)
def test_the_teacher_is_told_of_a_poor_or_missing_voice(voice, notice):
    desk = Desk()
    desk.notes.voice = voice
    desk.runtime.host_changed()
    assert desk.offers("repeat") == (voice is not VoiceKind.NONE)
    desk.tap("settings")
    assert notice in desk.text("notice") and bool(desk.find("notice")) == bool(notice)


BEST_FIRST = [
    DeviceVoice("Google svenska 1 (Natural)", "sv-SE", True),
    DeviceVoice("Chrome OS Svenska", "sv-SE", True),
    DeviceVoice("Klara", "sv_SE", True, default=True),
    DeviceVoice("Alva", "sv-SE", True),
    DeviceVoice(
        "Android Speech Recognition and Synthesis from Google sv-se-x-lfs-local", "sv", True
    ),
    DeviceVoice("eSpeak Swedish", "sv", True, default=True),
]
NEVER = [
    DeviceVoice("Sofie Online (Natural)", "sv-SE", False),
    DeviceVoice("eSpeak Serbian", "sv", True),
    DeviceVoice("Svan", "sva", True),
    DeviceVoice("Chrome OS US English", "en-US", True, default=True),
]


@pytest.mark.parametrize("best", range(len(BEST_FIRST)))
def test_the_best_voice_on_the_device_is_chosen(best):
    chosen = best_voice([*NEVER, *reversed(BEST_FIRST[best:])], "sv")
    assert chosen == BEST_FIRST[best]
    assert (chosen.kind is VoiceKind.ROBOTIC) == (chosen == BEST_FIRST[-1])


@pytest.mark.parametrize("joke", ["Albert", "Bad News", "Zarvox", "Grandma (English (UK))"])
def test_a_joke_voice_is_never_used_though_safari_calls_it_the_default(joke):
    voices = [DeviceVoice(name, "en-US", True, default=True) for name in (joke, "Fredrik")]
    assert (best_voice(voices, "en"), best_voice(voices[:1], "en")) == (voices[1], None)


def test_a_network_voice_or_another_languages_is_never_used():
    assert best_voice(NEVER, "sv") is None
