"""A walk through every screen and state. Screenshots, layout tests and axe all take it."""

import json
from pathlib import Path

from tests import sittings as at
from tests.positions import game
from tests.sittings import sitting, turns
from tresteg.play import save
from tresteg.rules import SHORT

LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text()
SIZES = {
    "chromebook": (1366, 657),
    "small-laptop": (1024, 600),
    "ipad-landscape": (1024, 768),
    "ipad-portrait": (768, 1024),
    "phone": (390, 844),
    "whiteboard": (1920, 1080),
}


def viewport(size):
    return dict(zip(("width", "height"), size, strict=True))


def late_position(**more):
    """Under B, with three dice and every card of both players on the table."""
    return sitting("B", turns(*at.TEN_CARDS, "pair 3 7, roll 5 3 1"), **more)


def all_but_won(name="A"):
    data = game(name)
    return save.from_json(data | {"actions": data["actions"][:-1]})


def mid_game():
    data = game("B")
    return save.from_json(data | {"actions": [*data["actions"][:110], "roll 5 3 1"]})


def at_the_table(player):
    """Each step leaves the page in a state, and yields its name."""
    player.tap("play A")
    yield "opening"
    player.roll(3)
    player.roll(5)
    yield "red-begins"
    player.roll(6)
    yield "one-die"
    player.tap("start 0", "square b1")
    yield "miss-number"
    player.load(mid_game())
    player.tap("die 0", "sign -", "die 1", "square a3")
    yield "mid-game"
    player.load(sitting("A", turns(*at.THREE_CARDS, "roll 5 3")))
    player.tap("card 0", "card 2")
    yield "miss-pair"
    player.tap("help", "help")
    yield "help-answer"
    player.tap("card 0", "card 1")
    yield "pair-laid"
    player.tap("square a2", "square d6")
    yield "miss-far"
    player.tap("square b3")
    yield "card-due"
    player.load(sitting("C", turns(*at.TEN_CARDS[:1], "roll 4, move a1 a2 4"), "show"))
    player.tap("pile")
    yield "card-counted"
    player.load(sitting("A", turns(*at.LAST_ROW_POOR, "roll 5 2"), "own"))
    player.tap("square b6", "goal")
    yield "cannot-pay"
    player.load(sitting("A", turns(*at.TEN_CARDS, "roll 4 2"), "show"))
    yield "ten-cards-shown"
    player.load(late_position())
    player.tap("die 0", "sign -", "die 1", "sign +", "die 2", "square b3")
    yield "sum"
    player.tap("square a4")
    yield "miss-sum"
    player.tap("square a3")
    yield "miss-and-clue"
    player.load(late_position(board=at.TALLEST))
    yield "tallest-board"
    player.load(sitting("C", turns(*at.ONE_CARD, "roll 3 2"), board=SHORT))
    yield "short-board"
    player.load(sitting("A", [*turns("roll 6"), "end"], red="best"))
    yield "computer"


def dialogs(player):
    player.load(sitting("B", turns(*at.TWO_CARDS, "pair 3 7"), real_dice=True))
    player.tap("roll", "face 5", "face 2")
    yield "real-dice"
    player.tap("close", "rules B")
    yield "rules"
    player.tap("practise B")
    yield "practice"
    player.tap("close", "close", "settings")
    yield "settings"
    player.tap("close", "pause")
    yield "pause"
    player.tap("stop")
    yield "stopped"
    player.tap("first")
    yield "continue"
    player.tap("new")
    yield "abandon"
    player.tap("close")
    player.load(all_but_won())
    player.play_action()
    yield "won"
    player.tap("again")
    player.store("game", json.dumps(save.to_json(late_position())))
    player.tap("roll")
    yield "other-tab"
    player.tap("close", "card 0", "card 2", "die 0", "sign -", "die 1", "square b3", "square c3")
    player.tap("pause", "first")


def teachers_pages(player):
    player.tap("teacher")
    yield "gate"
    player.tap("close")
    player.enter_teachers_page()
    player.tap("set rules A", "board 1", "switch locked")
    yield "class-link"
    player.tap("show")
    yield "qr-code"
    player.tap("close", "tab boards")
    player.page.wait_for_selector(".verdict[aria-busy=false]", timeout=60_000)
    yield "editor"
    player.tap("put 6*")
    player.page.fill("textarea", "1 2 3 4\n5 6 7 8\n1 2 3 4*")
    player.tap("read")
    yield "editor-invalid"
    player.tap("cell 0", "put 1", "tab print")
    yield "print"
    player.tap("tab guide")
    yield "guide"
    player.tap("tab games")
    yield "games"
    player.tap("review 0", "end")
    yield "review"
    player.tap("close", "tab link", "use", "new", "yes")
    yield "class-start"


def mishaps(player):
    player.page.evaluate("location.hash = 'v=1&rules=B&bo'")
    player.page.wait_for_selector("[data-screen=bad-link]")
    yield "bad-link"
    player.tap("defaults", "resume")
    player.page.evaluate("() => { Storage.prototype.setItem = () => { throw Error('full') } }")
    player.tap("done", "done")
    yield "cannot-save"
    player.page.evaluate("() => { crypto.getRandomValues = () => { throw Error('broken') } }")
    player.tap("roll")
    yield "trouble"


def walk(player):
    yield "first"
    for part in (at_the_table, dialogs, teachers_pages, mishaps):
        yield from part(player)
