"""Which screen follows which, and the taps that mean the same on all of them."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from tresteg.browser import history, host, randomness
from tresteg.play.games import set_up
from tresteg.play.settings import Settings
from tresteg.play.sitting import Sitting
from tresteg.play.store import GAME
from tresteg.rules import RuleSet
from tresteg.ui.dialogs import BadLink, Elsewhere
from tresteg.ui.first import FirstScreen
from tresteg.ui.preferences import Preferences
from tresteg.ui.rules_page import RulesPage
from tresteg.ui.table.game import GameScreen
from tresteg.ui.table.practice import PracticeScreen

if TYPE_CHECKING:
    from tresteg.ui.app import App

AT_TABLE = "table"


def arrive(app: "App") -> None:
    """A reload goes back to where it was; a fresh visit takes in the class link, if any."""
    app.load()
    app.stack = [FirstScreen(app)]
    if history.place() == AT_TABLE:
        _to_game(app)
    # Where nothing could be kept, the link is read again at a reload.
    if history.fragment() and (history.place() is None or app.store.settings() is None):
        _follow_link(app)
    take_release_if_idle(app)


def _follow_link(app: "App") -> None:
    # Teacher code is loaded on demand.
    from tresteg.teacher.faults import describe
    from tresteg.teacher.link import LinkError, read_link

    try:
        app.change(read_link(history.fragment()))
    except LinkError as error:
        app.open(BadLink(app, describe(app.words, error)))


def went_back(app: "App") -> None:
    if history.place() is None:
        arrive(app)
    else:
        app.top.back()
        history.mark(place_of(app))


def place_of(app: "App") -> str:
    if any(isinstance(screen, GameScreen) for screen in app.stack):
        return AT_TABLE
    return history.FIRST if len(app.stack) == 1 else "away"


def catch_up(app: "App") -> Callable[[], None] | None:
    """Take in what another tab saved. At the table, gives a job to do in place of the one asked."""
    app.game = app.store.game()
    if place_of(app) != AT_TABLE:
        return None
    _to_game(app)
    return partial(app.open, Elsewhere(app))


def storage_changed(app: "App", removed: str | None) -> None:
    """Another tab wrote, and its game has been caught up with. Only erasing removes the game."""
    if removed == GAME:
        start_anew(app)
    elif settings := app.store.settings():
        app.use(settings)


def start_anew(app: "App") -> None:
    """After everything has been erased."""
    app.store.forget()
    app.game = None
    app.use(Settings())
    app.stack = [FirstScreen(app)]


def take_release_if_idle(app: "App") -> None:
    if len(app.stack) == 1 and not app.game_in_progress and host.release_waiting():
        host.take_release()


def tap(app: "App", tap: str) -> None:
    match tap.split():
        case ["close"]:
            app.close()
        case ["first"]:
            app.stack = [FirstScreen(app)]
            take_release_if_idle(app)
        case ["resume"]:
            _to_game(app)
        case ["recover"]:
            app.load()
            _to_game(app)
        case ["play", rules]:
            begin(app, set_up(app.settings, RuleSet(rules), randomness.below))
        case ["again"] if app.game:
            same = app.settings.rules or app.game.position.rules
            begin(app, set_up(app.settings, same, randomness.below))
            if host.release_waiting() and not app.store.failing:
                host.take_release()
        case ["practise", rules]:
            app.open(PracticeScreen(app, RuleSet(rules)))
        case ["rules", rules]:
            app.open(RulesPage(app, RuleSet(rules)))
        case ["settings"]:
            app.open(Preferences(app))
        case ["teacher"]:
            from tresteg.ui.teacher.gate import Gate

            app.open(Gate(app))
        case ["language", language]:
            app.change(app.settings._replace(language=language))
            app.voice.speech.hush()
            app.voice.say(app.top.speech())
        case ["mute"]:
            app.change(app.settings._replace(muted=not app.settings.muted))
            app.voice.speech.hush()
        case ["repeat"]:
            app.voice.say(app.top.speech())
        case _:
            app.top.tap(tap)


def begin(app: "App", sitting: Sitting) -> None:
    """The game that gives way is kept among the past ones."""
    if app.game:
        app.store.archive(app.game)
    app.game = sitting
    app.store.keep_game(sitting)
    app.voice.play("start")  # It also wakes the audio device, which would delay the first roll.
    _to_game(app)


def _to_game(app: "App") -> None:
    app.stack = [FirstScreen(app)]
    if app.game:
        table = GameScreen(app, app.game)
        app.open(table)
        table.celebrate_if_won()
