"""Speech and sounds, heard through stand-ins for the browser's voices and oscillators."""

from playwright.sync_api import expect

from tests import sittings as at
from tests.e2e.stand_ins import with_voices
from tests.sittings import sitting, turns

NETWORK = {"name": "Cloud", "lang": "sv-SE", "localService": False, "default": True}
ENGLISH = {"name": "Daniel", "lang": "en-GB", "localService": True, "default": True}
SWEDISH = {"name": "Astrid", "lang": "sv", "localService": True, "default": False}


def heard(player, *taps):
    player.page.evaluate("said.length = 0")
    player.tap(*taps)
    return player.page.evaluate("said")


def test_prompts_are_spoken_for_two_turns_and_then_on_request(start):
    player = start(
        sitting("A", turns("roll 6", "roll 6")), script=with_voices(NETWORK, ENGLISH, SWEDISH)
    )
    assert heard(player, "done") == ["Astrid: Röd, din tur att slå!"]
    assert heard(player, "roll") == ["Astrid: Välj en pjäs. Passar ingen ruta? Tryck på Klar."]
    assert heard(player, "done") == []
    assert heard(player, "repeat") == ["Astrid: Gul, din tur att slå!"]
    assert player.page.evaluate("queue") == 0


def test_pairs_and_counted_cards_are_always_spoken(start):
    player = start(sitting("A", turns(*at.THREE_CARDS, "")), script=with_voices(SWEDISH))
    assert heard(player, "card 0", "card 1")[-1].startswith("Astrid: 3 plus 7 är 10")
    player.load(sitting("C", turns(*at.ONE_CARD, "roll 3 6, move a2 b3 3")))
    assert heard(player, "pile")[0].startswith("Astrid: 1, 2, 3, 4, 5, 6, 7.")


def test_a_prompt_that_is_new_to_the_child_is_spoken_late_too_and_after_real_dice(start):
    game = sitting("B", turns(*at.THREE_CARDS, ""), real_dice=True)
    player = start(game, script=with_voices(SWEDISH))
    assert "räkna med tärningarna" in heard(player, "roll", "face 5", "face 2", "confirm")[-1]
    assert player.page.evaluate("speechSynthesis.speaking")
    assert heard(player, "die 0", "sign +")[-1] == "Astrid: Välj nästa tärning."
    assert heard(player, "sign +", "sign -") == []


def test_without_a_local_voice_it_is_silent_and_says_why_until_one_arrives(start):
    player = start(script=with_voices(NETWORK, ENGLISH))
    assert heard(player, "play A", "roll", "settings") == []
    expect(player.page.get_by_role("alert")).to_contain_text("svensk röst")
    player.page.evaluate("(voice) => voices.push(voice)", SWEDISH)
    player.page.evaluate("speechSynthesis.dispatchEvent(new Event('voiceschanged'))")
    expect(player.page.get_by_role("alert")).to_have_count(0)
    assert heard(player, "close", "repeat")[-1] == "Astrid: Röd, slå! Den som får mest börjar."


def test_a_voice_that_never_finishes_does_not_hold_up_the_computer(start):
    player = start(sitting("A", turns("roll 6"), red="easy"), script=with_voices(SWEDISH))
    player.tap("help", "done")
    expect(player.page.locator(".mat.red button.die")).to_be_visible(timeout=30_000)


def test_mute_speech_and_effects_are_separate_and_remembered(start):
    player = start(sitting("A", turns(*at.TEN_CARDS, "")), script=with_voices(SWEDISH))

    def noise_of_a_pair():
        player.reload()
        speech = heard(player, "card 0", "card 1", "undo")
        # Sounds wait for a frame and then a timer, and those that are asked for later come later.
        tones = player.page.evaluate(
            "new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(tones))))"
        )
        return bool(speech), bool(tones)

    player.tap("mute")
    assert noise_of_a_pair() == (False, False)
    player.tap("mute", "settings", "speech", "close")
    assert noise_of_a_pair() == (False, True)
    player.tap("settings", "speech", "effects", "close")
    assert noise_of_a_pair() == (True, False)
