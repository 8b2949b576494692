"""Errors and extensions that let the game down."""

from playwright.sync_api import expect

from tests import in_play as at
from tests.e2e.agreement import assert_agrees
from tests.in_play import game_after, turns

# As Chrome's translation does, and then some: each text is wrapped and replaced.
TRANSLATE = """() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
    while (texts.nextNode()) found.push(texts.currentNode);
    for (const text of found.filter((text) => !text.parentNode.closest("svg, script, font"))) {
        const font = document.createElement("font");
        font.append(document.createElement("font"));
        font.firstChild.textContent = `~${text.data}`;
        text.replaceWith(font);
    }
    document.querySelector(".message").prepend(document.createElement("ins"));
}"""


def test_an_unexpected_error_shows_a_friendly_screen_that_resumes_the_game(start):
    player = start(game_after("A", turns(*at.ONE_CARD, "")), permissions=["clipboard-read"])
    page = player.page
    page.evaluate("queuedDraws.push(Symbol())")  # Breaks one roll.
    player.tap("roll")
    assert player.screen == "trouble"
    expect(page.locator("#details")).to_be_hidden()
    page.click("summary")
    player.tap("copy")
    assert "Traceback" in page.evaluate("navigator.clipboard.readText()")

    player.tap("recover")
    player.roll(5, 3)
    assert player.actions == turns(*at.ONE_CARD, "roll 5 3")


def test_rewritten_text_does_not_break_play(start):
    player = start(game_after("B", turns(*at.ONE_CARD, "")))
    for _ in range(10):
        player.page.evaluate(TRANSLATE)
        player.play_action()
    player.hurry()
    assert_agrees(player.page, player.game)
