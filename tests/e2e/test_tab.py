"""What the browser does around the page: its history, a hidden tab, and automatic dark mode."""

from tests import in_play as at
from tests.e2e.stand_ins import ALL_VOICES, SET_HIDDEN, WATCH_TIMERS
from tests.in_play import game_after, turns

WATCH_HISTORY = """{
    const push = history.pushState.bind(history);
    window.pushedIn = [];
    history.pushState = (...given) => { pushedIn.push(window.event?.type); push(...given) };
}"""


def test_back_only_pauses_the_game(table):
    player = table(game_after("A", turns("roll 2")))
    for screen in ("pause", "game", "pause"):
        player.page.go_back()
        player.wait_until("history.state === 'table'")
        assert player.screen == screen
    assert player.actions[-1] == "roll 2"


def test_history_is_pushed_only_inside_a_gesture(start_held, site_url):
    player = start_held(url=site_url + "#v=1&open=lesson&end", script=WATCH_HISTORY)
    page = player.page
    page.keyboard.press("Escape")  # Browsers do not count this key as a gesture.
    page.evaluate("location.hash = 'v=1&open=check&end'")
    player.wait_until("history.state === 'first'")
    assert page.evaluate("pushedIn") == []

    player.tap("guest", "guest")
    assert (player.screen, page.evaluate("pushedIn")) == ("relay", ["pointerup"])
    page.go_back()
    player.wait_until("document.querySelector('.backdrop')")
    assert player.screen == "pause"


def test_a_hidden_tab_stops_the_moment_and_the_voice_and_both_go_on_when_it_is_back(start_held):
    game = game_after("A", turns(*at.THREE_CARDS, ""))
    player = start_held(game, script=f"{ALL_VOICES}; {WATCH_TIMERS}")
    page = player.page
    player.tap("card 0", "card 1")
    said = page.evaluate("said")

    page.evaluate(SET_HIDDEN, True)
    assert not page.evaluate("speechSynthesis.speaking")
    page.evaluate("runTimers()")
    assert page.locator(".pair-moment").count() == 1

    page.evaluate(SET_HIDDEN, False)
    assert page.evaluate("said") == [*said, said[-1]]
    page.evaluate("runTimers()")
    assert page.locator(".pair-moment").count() == 1, "the moment did not wait for the sentence"
    page.evaluate("speechSynthesis.cancel(); runTimers()")
    assert page.locator(".pair-moment").count() == 0


def test_chromes_automatic_dark_mode_changes_nothing(table):
    page = table(game_after("A", turns("roll 6"))).page
    light, session = page.screenshot(), page.context.new_cdp_session(page)
    page.emulate_media(color_scheme="dark")
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert page.screenshot() == light
    # The mode is really on: a page that does not opt out is changed.
    page.evaluate("document.documentElement.style.colorScheme = 'light'")
    assert page.screenshot() != light
    page.evaluate("document.documentElement.style.colorScheme = ''")
    session.detach()
