"""The way to the browser's voices and audio, and a game at rest."""

from playwright.sync_api import expect

from tests import in_play as at
from tests.e2e.stand_ins import WATCH_TIMERS, with_voices
from tests.in_play import game_after, turns

NETWORK = {"name": "Cloud", "lang": "sv-SE", "localService": False, "default": True}
SWEDISH = {"name": "Astrid", "lang": "sv", "localService": True, "default": False}
# As in Safari, audio starts only inside a gesture.
STRICT_AUDIO = """{
    const Real = AudioContext, resume = Real.prototype.resume;
    window.resumedIn = [];
    window.AudioContext = function () {
        window.audio = new Real();
        audio.suspend();
        return audio;
    };
    Real.prototype.resume = async function () {
        resumedIn.push(window.event?.type ?? "timer");
        if (window.event) await resume.call(this);
    };
}"""


def test_a_voice_that_arrives_late_speaks_and_a_pair_rings(start_held):
    game = game_after("A", turns(*at.THREE_CARDS, ""))
    player = start_held(game, script=with_voices(NETWORK))
    page = player.page
    player.tap("pause", "settings")
    expect(page.get_by_role("alert")).to_contain_text("svensk röst")
    assert page.evaluate("said") == []

    page.evaluate("(voice) => voices.push(voice)", SWEDISH)
    page.evaluate("speechSynthesis.dispatchEvent(new Event('voiceschanged'))")
    expect(page.get_by_role("alert")).to_have_count(0)
    player.tap("close", "close", "card 0", "card 1")
    assert page.evaluate("said")[-1].startswith("Astrid: 3 plus 7 är 10")
    assert page.evaluate("queue") == 0
    player.wait_until("tones > 0")


def test_an_idle_game_has_no_timers_and_its_audio_sleeps_until_the_next_gesture(start):
    game, script = game_after("A", turns("")), WATCH_TIMERS + STRICT_AUDIO
    player = start(game, script=script, hand="touch", reduced_motion="no-preference")
    player.wait_until("window.audio")  # The tap that resumed the game has it opened by a timer.
    player.roll(2)
    player.wait_until("window.audio?.state === 'running' && waiting.size > 0")
    idle = "[waiting.size, audio.state, document.getAnimations().length].join()"
    for _reminder in range(2):  # A child who does nothing is shown what to do, and then left alone.
        player.wait_until(f"{idle} === '1,suspended,0'")
        player.page.evaluate("runTimers()")
    player.wait_until(f"{idle} === '0,suspended,0'")

    # This tap has no sound of its own, but one may follow from a timer.
    player.tap("start 0")
    assert player.page.evaluate("resumedIn") == ["timer", "pointerup", "pointerup"]
    player.wait_until("audio.state === 'running'")


def test_audio_that_was_refused_to_a_timer_is_resumed_by_the_next_gesture(start_held):
    computers_turn = game_after("A", [*turns("roll 6"), "end"], red="best")
    player = start_held(computers_turn, script=STRICT_AUDIO)
    player.wait_until("resumedIn.length")
    assert player.page.evaluate("resumedIn") == ["timer"]
    player.tap("hurry")
    assert player.page.evaluate("resumedIn") == ["timer", "pointerup"]
    player.wait_until("audio.state === 'running'")
