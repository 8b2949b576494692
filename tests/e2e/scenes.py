"""A walk through every screen and state. Screenshots, layout tests and axe all take it."""

import json
import time
from pathlib import Path

from tests import in_play as at
from tests.classroom import NAMES, played, secret_of
from tests.e2e.classes import lately
from tests.e2e.level_scenes import ANIMALS, asides, card_due, finish, last_leg, level_scenes, table
from tests.in_play import game_after, turns
from tests.positions import game
from tests.teacher.pages import code_of
from tresteg.learn.animals import Animal
from tresteg.learn.thresholds import DAY
from tresteg.play.settings import Opening, Settings
from tresteg.rules import HIGH, SHORT
from tresteg.saves.formats import game as save
from tresteg.saves.links.link import write_link
from tresteg.school.locker import Picture
from tresteg.teacher.paper.home_sheet import home_link
from tresteg.value import replace

LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text()
SIZES = {
    "chromebook": (1366, 657),
    "small-laptop": (1024, 600),
    "ipad-landscape": (1024, 768),
    "ipad-portrait": (768, 1024),
    "phone": (390, 664),
    "tall-phone": (390, 844),
    "whiteboard": (1920, 1080),
}


def viewport(size):
    return dict(zip(("width", "height"), size, strict=True))


def layout_faults(player, least=None):
    return player.page.evaluate(LAYOUT_FAULTS, least or {})


def faults_on_the_way(player, scenes, sizes, check):
    """Each scene is made once, at each of the sizes by turns, and looked at in all of them."""
    faults, sizes = {}, list(sizes)
    for scene in scenes:
        for size in sizes:
            player.page.set_viewport_size(viewport(SIZES[size]))
            faults[scene, size] = check(scene, size)
        player.await_frame()
        sizes.reverse()
    return {where: found for where, found in faults.items() if found}


def late_position(**more):
    """Under B, with three dice and every card of both players on the table."""
    return game_after("B", turns(*at.TEN_CARDS, "pair 3 7, roll 5 3 1"), animals=ANIMALS, **more)


def _reference(name, actions):
    extra = save.to_json(game_after("A", [], animals=ANIMALS))["sitting"]
    return save.from_json(game(name) | {"actions": actions, "sitting": extra})


def all_but_won(name="A"):
    return _reference(name, game(name)["actions"][:-1])


def mid_game():
    return _reference("B", [*game("B")["actions"][:110], "roll 5 3 1"])


def first_steps(player):
    """Each step leaves the page in a state, and yields its name."""
    yield "who"
    player.tap("animal fox")
    yield "who-red"
    player.tap("animal panda")
    yield "which"
    player.tap("seat yellow")
    yield "seat"
    player.tap("close", "play A")
    yield "offer"
    player.tap("begin")


def at_the_table(player):
    player.load(game_after("A", [], animals=ANIMALS))
    yield "opening"
    player.roll(3)
    player.roll(5)
    yield "red-begins"
    player.hurry()
    yield "to-roll"
    player.roll(6)
    yield "nothing-fits"
    player.load(game_after("A", turns("roll 3"), animals=ANIMALS))
    player.tap("start 0", "square b1")
    yield "miss-number"
    player.load(mid_game())
    player.tap("die 0", "sign -", "die 1", "square b5")
    yield "mid-game"
    player.load(game_after("A", turns(*at.ON_A1, "roll 4, move a1 a2 4"), animals=ANIMALS))
    yield "card-due"
    player.tap("pile")
    yield "question"
    player.tap("answer 9")
    yield "too-many"
    player.hurry()
    yield "way-to-see"
    player.tap("answer 5")
    yield "too-few"
    player.hurry()
    yield "counted"
    player.tap("answer 7")
    yield "right"
    player.tap("hurry")
    yield "earned"
    player.load(game_after("A", turns(*at.ONE_CARD, "roll 5 3"), animals=ANIMALS))
    player.page.wait_for_selector(".card .wanted")
    yield "wanted-card"
    player.load(game_after("A", turns(*at.THREE_CARDS, "roll 5 3"), animals=ANIMALS))
    player.tap("card 0", "card 2")
    yield "miss-pair"
    player.tap("help", "help")
    yield "help-answer"
    player.tap("card 0", "card 1")
    yield "pair"
    player.hurry()
    player.tap("square a2", "square d6")
    yield "miss-far"
    player.load(game_after("A", turns(*at.LAST_ROW, "pair 3 7"), animals=ANIMALS))
    player.tap("square b6", "goal")
    yield "jump"
    player.load(card_due("C"))
    player.tap("pile")
    yield "how-many"
    player.load(game_after("A", turns(*at.LAST_ROW_POOR, "roll 5 2"), "own"))
    player.tap("square b6", "goal")
    yield "cannot-pay"
    player.load(game_after("A", turns(*at.TEN_CARDS, "roll 4 2"), "show"))
    yield "ten-cards-shown"
    player.tap("card 7")
    yield "ten-cards-chosen"
    player.load(game_after("A", turns(*at.TEN_CARDS, at.FIVE_PAIRS), animals=ANIMALS))
    yield "five-pairs"
    player.load(late_position())
    player.tap("die 0", "sign -", "die 1", "square b3")
    yield "sum"
    player.tap("sign +", "die 2")
    yield "sum-of-three"
    player.tap("square a4")
    yield "miss-sum"
    player.tap("square a3")
    yield "miss-and-clue"
    player.load(late_position())
    player.tap("die 0", "sign +", "die 1", "sign +", "die 2")
    yield "sum-with-no-square"
    player.load(late_position(board=at.TALLEST))
    yield "tallest-board"
    player.load(game_after("C", turns(*at.ONE_CARD, "roll 3 2"), board=SHORT))
    yield "short-board"
    player.load(game_after("B", turns(*at.ONE_CARD, "roll 5 3"), board=HIGH))
    player.tap("square a2", "die 0", "sign +", "die 1", "square b3")
    yield "high-board"
    player.load(game_after("A", [*turns("roll 6"), "end"], red="best"))
    yield "computer"
    for level in ("10", "100"):
        drawing = [*turns(*at.ON_A1, "roll 6"), "end", "roll 4", "move a1 a2 4"]
        player.load(
            game_after("A", drawing, red="best", animals=("fox", None), levels=(level, level))
        )
        player.hurry()
        yield f"computer-asks-{level}"


def season(player):
    visits = ("13", asides), ("13", table), ("100", table), ("20", finish)
    yield from level_scenes(player, visits)
    player.tap("first")


def dialogs(player):
    player.load(game_after("B", turns(*at.TWO_CARDS, "pair 3 7"), real_dice=True))
    player.tap("roll", "face 5", "face 2")
    yield "real-dice"
    player.tap("close", "pause")
    yield "pause"
    player.tap("rules B")
    yield "rules"
    player.tap("practise B")
    yield "practice"
    player.tap("skip", "pause", "settings")
    yield "settings"
    player.tap("close", "stop")
    yield "stopped"
    player.tap("first")
    player.load(mid_game())
    player.tap("pause", "first")
    yield "unfinished"
    player.tap("animal fox", "animal panda")
    yield "continue"
    player.tap("new", "back")
    player.load(all_but_won())
    player.play_action()
    player.hurry()
    yield "won"
    player.tap("first")
    player.load(game_after("A", turns("")))
    player.store("game", json.dumps(save.to_json(late_position())))
    player.tap("roll")
    yield "other-tab"
    player.tap("close", "card 0", "card 2", "die 0", "sign -", "die 1", "square b3", "square c3")
    player.tap("pause", "first")


def relays(player):
    player.tap("animal fox", "animal owl", "seat red", "level 20", "close", "relay")
    yield "relay-opening"
    player.pass_asides()
    yield "relay"
    player.tap("pause")
    yield "relay-pause"
    player.tap("close")
    player.answer(player.question.solution)
    yield "relay-right"
    player.hurry()
    player.tap("help")
    yield "relay-way-to-see"
    for _ in range(3):
        player.answer(player.question.solution)
        player.hurry()
        player.pass_asides()
    yield "relay-minus"
    player.answer(1 if player.question.solution != 1 else 2)
    yield "relay-miss"
    player.hurry()
    yield "relay-after-miss"
    for _ in range(12):
        player.answer(player.question.solution)
        player.hurry()
        player.pass_asides()
    yield "relay-late"
    player.run_relay()
    yield "landing"
    player.tap("first")


def lesson(player):
    player.store_class(lately())
    player.follow("v=1&class=abc&open=check&end", ".class-label")
    player.tap("animal frog", "computer")
    yield "check"
    player.run_relay()
    yield "checked"
    player.tap("done")
    player.follow("v=1&class=abc&open=lesson&end", "[data-step=who]")
    yield "lesson-who"
    player.tap("animal fox", "animal panda")
    player.run_relay()
    yield "lesson-landing"
    player.hurry()
    player.tap("play")
    player.load(replace(all_but_won(), class_id="abc"))
    player.play_action()
    player.hurry()
    yield "lesson-won"
    player.tap("results")
    yield "result-code"
    player.page.evaluate("() => { document.execCommand = () => false }")
    player.tap("copy")
    yield "result-code-not-copied"
    link = player.page.input_value("#result-link")
    player.page.evaluate("delete document.execCommand")
    player.tap("close", "first")
    player.follow(link.partition("#")[2], "[data-screen=received]")
    yield "received"
    player.tap("done")


def joining_and_leaving(player):
    """From the class's page, and back to it."""
    names = "Klass 1A", "Alva Ek", "Alva Lind", *NAMES[1:-2], "Maximiliana Wijkström-Abdullahi"
    player.tap("members")
    player.type("names", "\n".join([*names, "Antal elever: 15"]))
    player.tap("names", "leave fox")
    player.page.wait_for_selector("[data-tap='leave fox'][aria-checked=true]")
    yield "list-preview"
    player.tap("line 1")
    yield "who-is-line"
    player.tap("close", "discard", "remove frog", "yes", "done")
    strays = (
        played(animal, int(time.time()) - DAY, [3, 7], device=20)
        for animal in ("frog", list(Animal)[-1])
    )
    player.tap("scan")
    player.type("results", code_of(*strays))
    player.tap("add", "done")
    player.page.wait_for_selector(".unclear")
    yield "unclear"


def beside_a_child(player):
    player.tap("practise")
    yield "families"
    player.tap("start")
    yield "beside"
    player.answer(1)
    player.tap("stop")
    yield "summary"
    player.tap("done")


def teachers_pages(player):
    player.tap("teacher")
    yield "gate"
    player.tap("close")
    player.enter_teachers_page()
    yield "class"
    player.tap("grid")
    yield "class-table"
    player.tap("grid", "at 10", "pick fox")
    yield "pupils-at"
    player.tap("pupil lion")
    yield "pupil"
    yield from beside_a_child(player)
    player.tap("home-sheet")
    yield "own-sheet"
    player.tap("rounds", "move 0")
    yield "whose-round"
    player.tap("close", "close", "close", "members")
    yield "members"
    player.tap("close")
    yield from joining_and_leaving(player)
    player.tap("partners")
    yield "partners"
    player.tap("close", "close", "scan")
    player.page.wait_for_selector("[data-screen=scanner] .notice")
    yield "scanner"
    player.tap("close", "new-class")
    yield "new-class"
    player.tap("back", "projector")
    yield "projector"
    player.tap("level 100", "show way")
    yield "projector-way"
    player.tap("level 10", "show stair", *["nudge 1"] * 7)
    yield "projector-stair"
    player.tap("close")
    yield "curtain"
    player.tap("close", "tab link", "open lesson")
    yield "class-link"
    player.tap("choices", "row rules", "set rules A", "row other", "switch locked")
    yield "link-choices"
    player.tap("show")
    yield "qr-code"
    player.tap("close", "tab print")
    yield "bibs"
    player.tap("paper kit")
    yield "print"
    player.tap("ink")
    yield "print-little-ink"
    player.tap("paper sv")
    yield "take-home"
    player.tap("paper animals")
    yield "animal-list"
    player.tap("more")
    yield "guide"
    player.tap("year")
    yield "guide-year"
    player.tap("tab boards")
    player.page.wait_for_selector(".verdict[aria-busy=false]", timeout=60_000)
    yield "editor"
    player.tap("put 6*")
    player.type("text", "1 2 3 4\n5 6 7 18\n1 2 3 4*")
    player.tap("read")
    yield "editor-invalid"
    player.tap("tab games")
    yield "games"
    player.tap("review 0", "end")
    yield "review"
    player.tap("close", "leave")
    player.follow("v=1&end", "h1:not(:has(.class-label))")


def follow_as_a_pupil(player, made, until):
    """By her link, so that this device is not hers."""
    link = Settings(class_id=made.id, opening=Opening.LESSON)
    player.follow(write_link(link, made, int(time.time())), until)


def lockers(player):
    made = lately(class_id="locked", label="1B", lockers=True)
    follow_as_a_pupil(player, made, ".class-label:text('1B')")
    player.load_relay(replace(last_leg("10"), class_id=made.id))
    player.run_relay()
    player.target("locker red").wait_for()
    yield "locked-landing"
    player.tap("locker yellow")
    yield "locker"
    player.open_locker([p for p in Picture if p not in secret_of("fox", made.id)][:2])
    yield "locker-wrong"
    player.tap("close", "first")


def at_home(player):
    made = lately()
    player.follow(home_link(made, made.pupils[0]), "[data-screen=first]:not(:has-text('1B'))")
    player.enter_teachers_page()
    player.page.locator(".class .tab", has_text=":").click()
    player.page.wait_for_selector(".own-child")
    yield "parent"
    player.tap("leave")
    player.follow("v=1&end", "[data-tap='animal panda']")


def mishaps(player):
    player.page.evaluate("location.hash = 'v=1&rules=B&bo'")
    player.page.wait_for_selector("[data-screen=bad-link]")
    yield "bad-link"
    player.tap("onward")
    player.load(late_position())
    player.page.evaluate("() => { Storage.prototype.setItem = () => { throw Error('full') } }")
    player.tap("done", "done", "done")
    yield "cannot-save"
    player.page.evaluate("() => { crypto.getRandomValues = () => { throw Error('broken') } }")
    player.tap("roll")
    yield "trouble"


def walk(player):
    for part in (
        first_steps,
        at_the_table,
        dialogs,
        relays,
        lesson,
        teachers_pages,
        season,
        lockers,
        at_home,
        mishaps,
    ):
        yield from part(player)
