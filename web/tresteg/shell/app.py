"""The whole app as one state, one update and one view. The open screens are part of the state.

A screen that the first one does not show is imported when it is opened, to keep the start short.
"""

from random import Random
from typing import Any, assert_never

from tresteg.message import Back, Broadcast, Escape, Message, Uncovered
from tresteg.play.game import Game
from tresteg.play.relay import Relay
from tresteg.play.settings import Opening
from tresteg.rules import Side
from tresteg.saves.links import fragment, link
from tresteg.saves.links.fragment import LinkError
from tresteg.school import sharing
from tresteg.school.roster import Roster
from tresteg.screens.dialogs import BadLink, Confirm, Elsewhere, Trouble
from tresteg.screens.first import ChoosePlayers
from tresteg.ui.effects import (
    CheckOfflineCopy,
    Copy,
    Deal,
    DropLink,
    Effect,
    EraseAll,
    ExpectTeacher,
    LookForRelease,
    Print,
    ReadAgain,
    SaveFacts,
    SaveNewGame,
    SavePractice,
    SaveRelay,
    SaveSettings,
    Say,
    Sound,
    TakeRelease,
    Tune,
)
from tresteg.ui.messages import (
    Begin,
    CopyText,
    Erase,
    Mute,
    Navigation,
    PlayOn,
    Practise,
    PrintPage,
    Recover,
    Repeat,
    Request,
    Resume,
    RunRelay,
    ShowMap,
    ShowResults,
    ShowTab,
    Tab,
    ToFirst,
    ToTeacher,
    UseHere,
)
from tresteg.ui.screen import AT_TABLE, Addressed, Close, Place, Screen, Send, Show
from tresteg.ui.world import World
from tresteg.value import Value, replace
from tresteg.views.nodes import Child, h


class Arrived(Message):
    """The page has been loaded, or a link has been opened in it."""

    was_at: Place | None  # Before a reload.
    link_is_new: bool  # Its settings have not been stored yet.


class Returned(Message):
    """The link has been taken in, so a reload can go back to where it was."""

    was_at: Place | None


class Dealt(Message):
    play: PlayOn
    has_room: bool  # To save it, without pushing out the game that is stored.


class GameChanged(Message):
    """Another tab has saved a game."""


class Erased(Message):
    """Everything stored is gone, by this tab's doing or another's."""


class HostChanged(Message):
    """A new release may be waiting. It is taken if nobody is in the middle of anything."""


class BetweenGames(Message):
    """A new game or relay is saved, and nobody has played in it yet."""


class Failed(Message):
    details: str


Report = Arrived | Returned | Dealt | GameChanged | Erased | HostChanged | BetweenGames | Failed


class Then(Value):
    """As `Send`, for what only the app itself sends."""

    message: Report | Uncovered


class App(Value):
    screens: tuple[Screen[Any], ...] = ()  # The last one is on top.
    visit: int = 0  # Grows each time that another screen comes on top.

    @property
    def top(self) -> Screen[Any]:
        return self.screens[-1]

    @property
    def place(self) -> Place:
        """A dialog over the table is still at the table."""
        bottom = self.screens[0].place
        return self.top.place if bottom is Place.FIRST else bottom

    def showing(self, *screens: Screen[Any]) -> "App":
        return App(screens, self.visit + 1)

    def opening(self, screen: Screen[Any]) -> "App":
        return self.showing(*self.screens, screen)


AppStep = tuple[App, *tuple[Effect | Send | Then, ...]]


def update(app: App, message: Message, world: World) -> AppStep:
    """Whatever is not the app's came from the top screen's own view."""
    if isinstance(message, Show | Close | Navigation):
        return _navigate(app, message, world)
    if isinstance(message, Request):
        return _grant(app, message, world)
    if isinstance(message, Report):
        return _hear(app, message, world)
    if isinstance(message, Broadcast) and not app.top.listens_to(message):
        closes = message == Back() or (message == Escape() and app.top.modal)
        return _navigate(app, Close(), world) if closes and not app.top.firm else (app,)
    own = message.message if isinstance(message, Addressed) else message
    screen, *effects = app.top.update(own, world)
    visit = app.visit + (type(screen) is not type(app.top))
    return App((*app.screens[:-1], screen), visit), *effects


def view(app: App, world: World) -> Child:
    page = next(screen for screen in reversed(app.screens) if not screen.modal)
    dialog = app.top.view(world) if app.top.modal else None
    return h("div.page", page.view(world), inert=app.top.modal), dialog


def _navigate(app: App, message: Show | Close | Navigation, world: World) -> AppStep:
    match message:
        case Show(screen):
            return (app.opening(screen),)
        case Close(answer):
            if len(app.screens) == 1:
                return (app,)
            below, uncovered = app.showing(*app.screens[:-1]), Then(Uncovered())
            return (below, uncovered, Send(answer)) if answer else (below, uncovered)
        case ToFirst():
            first = app.showing(ChoosePlayers())
            return first, CheckOfflineCopy(), Then(HostChanged())
        case Resume():
            return (_at_table(app, world.game, world),)
        case Recover():
            return app, ReadAgain(), Send(Resume())
        case Practise():
            begun = SavePractice(world.saved_game.started, 1)
            return _at_table(app, world.game, world, practised=1), begun
        case RunRelay(lineup):
            from tresteg.screens.relay import relay_screen

            if paused := world.relay_of(lineup):
                return app.showing(relay_screen(paused)), SaveRelay(paused)
            is_check = world.settings.opening is Opening.CHECK
            relay = Relay.begun(lineup, is_check, world.playing, world.now)
            return (
                app.showing(relay_screen(relay)),
                SaveRelay(relay),
                Sound(Tune.START),
                Then(BetweenGames()),
            )
        case ShowMap(children):
            from tresteg.screens.locker import Locker
            from tresteg.screens.season import SeasonMap

            side, entrant = children[0]
            is_locked = world.playing.is_locked(entrant.pupil)
            shown = Locker(side, entrant, message) if is_locked else SeasonMap(children, side)
            return (app.opening(shown),)
        case ShowResults():
            from tresteg.screens.results import ResultCode

            return (app.opening(ResultCode()),)
        case ToTeacher():
            from tresteg.teacher.gate import Gate

            return app.opening(Gate.of(Random(world.now))), ExpectTeacher()
        case ShowTab(tab):
            from tresteg.teacher.page import TeacherPage

            visit = app.visit + (tab is Tab.NEW_CLASS)  # Its label gets the focus.
            return (App((*app.screens[:-1], TeacherPage.of(tab, world)), visit),)
        case _:
            assert_never(message)


def _grant(app: App, message: Request, world: World) -> AppStep:
    match message:
        case Begin(lineup, rules, practise_first):
            return app, Deal(lineup, rules, practise_first)
        case PlayOn(game, practise_first):
            if not world.can_play(game):  # From a file, so its children are guests here.
                game = replace(game, class_id=world.settings.class_id, pupils=dict.fromkeys(Side))
            started = SaveNewGame(game), Sound(Tune.START), Then(BetweenGames())
            return _at_table(app, game, world, practise_first), *started
        case UseHere(text):
            followed, *saved = _follow(app, text, world)
            saved.append(DropLink())
            return followed, *saved
        case Erase():
            return app, EraseAll(), Then(Erased())
        case Mute():
            return app, SaveSettings(world.settings.mute_toggled())
        case Repeat():
            return app, Say(app.top.speech(world))
        case CopyText(text):
            return app, Copy(text)
        case PrintPage():
            return app, Print()
        case _:
            assert_never(message)


def _hear(app: App, message: Report, world: World) -> AppStep:
    match message:
        case Arrived():
            return _arrive(app, message, world)
        case Returned(was_at):
            return (_return(app, was_at, world),)
        case Dealt(play, has_room):
            if has_room:
                return app, Send(play)
            t = world.t
            answers = t("Back"), t("Play anyway")
            return (
                app.opening(
                    Confirm(
                        t(
                            "The device is full. The old game is kept, but a new one cannot be "
                            "saved."
                        ),
                        *answers,
                        play,
                    )
                ),
            )
        case GameChanged():
            if app.place in AT_TABLE:
                table = _at_table(app, world.game, world)
                return (table.opening(Elsewhere()) if table.place in AT_TABLE else table,)
            return (app,)
        case Erased():
            # The link goes too, or a reload would bring its settings back.
            return app.showing(ChoosePlayers()), DropLink()
        case HostChanged():
            return _release(app, world) if app.place in (Place.FIRST, Place.NEW_LINK) else (app,)
        case BetweenGames():
            return _release(app, world)
        case Failed(details):
            return (app.showing(Trouble(details)),)
        case _:
            assert_never(message)


def _arrive(app: App, arrived: Arrived, world: World) -> AppStep:
    """A reload goes back to where it was, and a fresh visit takes in its link."""
    text, effects = world.host.fragment, list[Effect | Send | Then]()
    app, of_results = app.showing(ChoosePlayers()), fragment.is_of(fragment.RESULTS, text)
    try:
        if of_results:
            app, *effects = _take_results(app, text, world)
        elif text and (arrived.link_is_new or link.is_of_another_class(text, world.settings)):
            app, *effects = _follow(app, text, world)
    except LinkError as error:
        refusal = BadLink(error, of_results)
        app, effects = (
            app.opening(refusal),
            [LookForRelease() if refusal.may_be_newer else DropLink()],
        )
    effects += Then(Returned(arrived.was_at)), Then(HostChanged())
    return app, *effects


def _return(app: App, was_at: Place | None, world: World) -> App:
    if was_at in AT_TABLE:
        practised = world.unfinished_ones.practised() or 1
        return _at_table(app, world.game, world, practised * (was_at is Place.PRACTICE))
    if was_at is Place.RELAY and world.relay and world.can_play(world.relay):
        from tresteg.screens.relay import relay_screen

        return app.showing(relay_screen(world.relay))
    return app


def _follow(app: App, text: str, world: World) -> AppStep:
    """Raises LinkError. The device that keeps a class knows more of it than any link."""
    settings, facts = link.follow_link(text, world.settings), link.facts_in(text)
    school_class = world.school_class(settings.class_id)
    if school_class.is_owned:
        # Only its counter, which keeps the start short. A code tells of the answers.
        heard = (fact.version[0] for fact in facts if isinstance(fact, Roster))
        facts = [*sharing.passing(school_class, max(heard, default=0))]
    first, saved = app.showing(ChoosePlayers()), SaveSettings(settings)
    return (first, saved, SaveFacts(school_class.id, tuple(facts))) if facts else (first, saved)


def _take_results(app: App, text: str, world: World) -> AppStep:
    """Raises LinkError."""
    from tresteg.saves.links.results import read_results
    from tresteg.screens.gathering import Received, saving

    results = read_results(text)
    return (
        app.opening(Received(results)),
        DropLink(),
        saving(results, world.school_class(results.class_id), world),
    )


def _at_table(app: App, game: Game | None, world: World, practised: int = 0) -> App:
    """`practised` is how many actions of a practice game have been played, if it is to be one."""
    from tresteg.screens.ending import Ending
    from tresteg.screens.table import TableScreen

    if not (game and world.can_play(game)):
        return app.showing(ChoosePlayers())
    if practised:
        return app.showing(TableScreen.for_practice(game, practised))
    table = app.showing(TableScreen())
    return table.opening(Ending()) if game.position.winner else table


def _release(app: App, world: World) -> AppStep:
    """Taking it reloads the page, which would lose whatever could not be saved."""
    taking = world.host.release_waiting and not world.saving_fails
    return (app, TakeRelease()) if taking else (app,)
