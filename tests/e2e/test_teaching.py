"""What the child is shown: marks, pictures of mistakes, and the practice game."""

from playwright.sync_api import expect

from tests import sittings as at
from tests.sittings import sitting, turns


def shown(player):
    return player.page.locator(".message .pictures")


def test_friend_marks_follow_the_seat_the_rules_and_the_teacher(start, site_url):
    player = start(sitting("A", turns(*at.THREE_CARDS, ""), yellow="own"))
    marks, frames = (player.page.locator(f".mat {part}") for part in (".friend-mark", ".frame"))
    expect(player.page.locator(".mat.yellow .friend-mark")).to_have_count(0)
    expect(marks).to_have_count(3)
    player.tap("card 0", "card 1")
    expect(player.page.locator(".mat.yellow .pair .friend-mark")).to_have_count(1)
    expect(player.target("pair 0")).to_have_text("3 + 7 = 10")
    expect(player.target("pair 0").locator("circle")).to_have_count(10)

    player.load(sitting("C", turns(*at.ONE_CARD, "")))
    expect(marks).to_have_count(0)
    expect(frames).to_have_count(2)

    player.load(sitting("A", turns(*at.ONE_CARD, "")))
    player.page.goto(site_url + "#v=1&marks=off&frames=off&end")
    player.tap("resume")
    expect(player.page.locator(".card")).to_have_count(2)
    expect(marks.or_(frames)).to_have_count(0)


def test_mistakes_are_answered_with_words_and_a_picture(start):
    player = start(sitting("B", turns(*at.TEN_CARDS, "roll 5 3"), yellow="own"), locale="en-GB")
    player.tap("card 0")
    expect(shown(player)).to_have_text("3 + ? = 10")
    player.tap("card 7")
    expect(player.page.locator(".message p")).to_have_text("3 and 6 make 9. You need 1 more.")
    expect(shown(player).locator("circle")).to_have_count(9)

    player.tap("die 1", "square b3", "square b4")
    expect(shown(player).locator("text")).to_have_text(["1", "2", "3", "4"])
    player.tap("sign +", "die 0", "die 1", "sign -", "die 1")
    expect(player.page.locator(".sum")).to_have_text("5 − 3 = ?")
    player.tap("square b4")
    assert player.cues == ["miss.wrong_sum"]
    player.tap("square c3")
    expect(player.page.locator(".message p")).to_contain_text("5 − 3 = 2")


def test_each_child_has_their_own_help_which_can_be_changed_in_mid_game(start):
    player = start()
    player.tap("level red show", "play A")
    for face in (5, 2, 3):
        player.roll(face)
    assert player.taps_with("data-marked") == []
    player.tap("help")
    assert player.taps_with("data-marked") == ["start 0"]
    player.tap("help")
    assert player.taps_with("data-marked") == ["square c1", "start 0"]
    player.tap("start 0", "square c1")
    player.roll(2)
    assert player.taps_with("data-marked") == ["square b1", "start 0"]
    player.tap("settings", "level red own", "close")
    assert player.taps_with("data-marked") == []
    expect(player.page.locator("[data-tap=help]")).to_be_disabled()


def test_the_practice_game_is_played_by_following_the_hand_and_leaves_the_real_one_alone(start):
    player = start(sitting("B", turns("roll 2")))
    saved = player.stored("game")
    player.tap("rules B", "practise B")
    for _ in range(60):
        if player.screen == "practised":
            break
        player.tap(*player.taps_with("data-pointed") or ["hurry"])
    player.tap("onward", "practise B", "close", "close")
    assert (player.screen, player.stored("game")) == ("game", saved)


def test_arabic_reads_from_the_right_but_the_board_and_equations_keep_their_way(start):
    player = start(sitting("A", turns(*at.THREE_CARDS, "")), locale="ar")
    player.tap("card 0")

    def left_of(first, second):
        return player.centre(first)[0] < player.centre(second)[0]

    assert left_of("mute", "pause")
    assert left_of("square a1", "square d1")
    assert left_of("pile", "square a1")
    expect(shown(player)).to_have_css("direction", "ltr")
