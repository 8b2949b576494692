"""The one way from an event to the page, and the one place where effects are performed.

tap -> Message -> update(app, message, world) -> (app, effects) -> view(app, world) -> patch
"""

from collections.abc import Callable
from typing import assert_never

from tresteg.message import (
    Back,
    Copied,
    Digit,
    Drop,
    Entered,
    FileChosen,
    Hurry,
    Message,
    Rub,
    Tick,
)
from tresteg.play.chance import roll
from tresteg.play.lineup import set_up
from tresteg.play.messages import Rolled
from tresteg.shell.app import (
    App,
    Dealt,
    Erased,
    Failed,
    GameChanged,
    HostChanged,
    Then,
    update,
    view,
)
from tresteg.shell.early import EarlyScreen
from tresteg.shell.gestures import Typing
from tresteg.shell.history import History
from tresteg.shell.memory import Memory
from tresteg.shell.platform import Platform
from tresteg.shell.voice import Voice
from tresteg.ui import effects
from tresteg.ui.effects import Effect, StoreEffect
from tresteg.ui.messages import PlayOn
from tresteg.ui.screen import AT_TABLE, Delay, Send
from tresteg.value import replace
from tresteg.views.nodes import h, message_named

# A tick lets a sentence finish, but a voice that hangs cannot hold it up for long.
WHILE_SPEAKING, MOST_WAITS = 300, 12


class Runtime:
    def __init__(self, platform: Platform) -> None:
        self._platform, self._page = platform, platform.page
        self.app = App()
        self.memory = Memory(platform)
        self._history = History(platform.tab)
        self._early = EarlyScreen(platform.tab)
        self._voice = Voice(platform, self.memory)
        self._drawn, self._drawn_visit = h("div"), 0
        self._timed: tuple[int, Delay | None] | None = None  # The visit and its running delay.
        self._typing = Typing()
        self._waits = 0
        self._unseen = False

    def start(self) -> None:
        def arrive() -> Message:
            self.memory.begin()
            return self._history.arrival()

        self._handle(arrive, always=True)

    def send(self, message: Message) -> None:
        self._handle(lambda: message)

    def key(self, message: Digit | Rub) -> None:
        """A key that comes during a verdict is dropped, as is one that follows close on it."""
        now = self._platform.now()
        if not self._is_watching and self._typing.accepts(now):
            self.send(message)
        if self._is_watching:
            self._typing.spoil(now)

    @property
    def _is_watching(self) -> bool:
        return self._named(Hurry().spelled) is not None

    def tap(self, name: str) -> None:
        self._handle(lambda: self._named(name))

    def drop(self, name: str, onto: str) -> None:
        self._handle(lambda: (thing := self._named(name)) and Drop(thing, self._named(onto)))

    def enter(self, name: str, content: str | bytes | None) -> None:
        """A field's text, or a chosen file's bytes."""
        match message_named(self._drawn, "data-field", name):
            case Entered() as message if isinstance(content, str):
                self.send(replace(message, text=content))
            case FileChosen() as message if not isinstance(content, str):
                self.send(replace(message, content=content))

    def tick(self) -> None:
        delay = self._timed and self._timed[1]
        if (
            delay
            and delay.lets_speech_finish
            and self._platform.speaker.speaking()
            and self._waits < MOST_WAITS
        ):
            self._waits += 1
            self._page.set_timer(WHILE_SPEAKING)
        else:
            self._timed = None
            self.send(Tick())

    def went_back(self) -> None:
        """A browser reports a link that is opened in this tab in the same way as Back."""
        if self._platform.tab.state() is None:
            self.start()
        else:
            self._history.moved()
            self.send(Back())

    def stored_elsewhere(self) -> None:
        self._handle(lambda: Erased() if self.memory.refresh() else None, always=True)

    def host_changed(self) -> None:
        """The offline copy, the waiting release, the database or the voices have changed."""

        def take_in() -> Message:
            self.memory.host = self._platform.tab.host()
            if self.memory.take_copy():
                self.memory.refresh()
            return HostChanged()

        self._handle(take_in, always=True)

    def set_unseen(self, unseen: bool) -> None:
        self._unseen, self._timed = unseen, None
        self._handle(lambda: self._voice.set_unseen(unseen), always=True)

    def fail(self, error: Exception) -> None:
        import traceback

        self._dispatch(Failed("".join(traceback.format_exception(error))))
        self._redraw(afresh=True)

    def _named(self, name: str) -> Message | None:
        return message_named(self._drawn, "data-tap", name)

    def _handle(self, event: Callable[[], Message | None], always: bool = False) -> None:
        """Handle an event and redraw. Whatever goes wrong ends on the friendly screen."""
        try:
            self._voice.has_answered = False
            too_late = False
            if self.app.screens and self.memory.game_changed_elsewhere():
                # A tap at the table was meant for a game that is no longer the saved one.
                too_late = self.app.place in AT_TABLE and not always
                self._dispatch(GameChanged())
            if not too_late and (message := event()):
                self._dispatch(message)
            self._redraw()
        except Exception as error:
            self.fail(error)

    def _dispatch(self, message: Message) -> None:
        self.app, *wanted = update(self.app, message, self.memory.world())
        for effect in wanted:
            if answer := self._perform(effect):
                self._dispatch(answer)

    def _perform(self, effect: Effect | Send | Then) -> Message | None:
        memory, platform = self.memory, self._platform
        match effect:
            case Send(message) | Then(message):
                return message
            case effects.Say(text):
                self._voice.say(text)
            case effects.Announce(text):
                self._voice.announce(text)
            case effects.Sound(tune):
                self._voice.play(tune)
            case effects.ThrowDice(count):
                return Rolled(roll(platform.chance, count))
            case effects.Deal(lineup, rules, practise_first):
                world = memory.world()
                game = set_up(
                    lineup, rules, world.settings, world.playing, platform.chance, world.now
                )
                return Dealt(PlayOn(game, practise_first), memory.has_room_for_another_game())
            case effects.Copy(text):
                return Copied(self._page.copy(text))
            case effects.Download(name, text):
                self._page.download(name, text)
            case effects.Share(link):
                self._page.share(link)
            case effects.Print():
                self._page.print()
            case effects.ExpectTeacher():
                platform.expect_teacher()
            case effects.DropLink():
                platform.tab.drop_fragment()
                memory.host = platform.tab.host()
            case effects.CheckOfflineCopy():
                platform.tab.check_offline_copy()
            case effects.LookForRelease():
                platform.tab.look_for_release()
            case effects.TakeRelease():
                platform.tab.take_release()
            case effects.ReadPastGames(count):
                return memory.past_games(count)
            case _ if isinstance(effect, StoreEffect):
                memory.perform(effect)
            case _:
                assert_never(effect)
        return None

    def _redraw(self, afresh: bool = False) -> None:
        app, world = self.app, self.memory.world()
        if app.visit != self._drawn_visit and (reading := app.top.reading(world)):
            self._voice.announce(reading)
        was_drawn = bool(self._drawn.content)
        self._drawn = h("div", view(app, world), self._voice.view())
        arrived, self._drawn_visit = app.visit != self._drawn_visit, app.visit
        # A page that has just loaded keeps the focus at its top.
        self._page.draw(self._drawn, arrived and was_drawn, afresh)
        self._history.mark(app.place, world.saving_fails)
        if was_drawn:  # Not at the start, which it would make longer.
            self._early.keep(world)
        if arrived:
            self._voice.greet(app.top.greeting(world))
        self._platform.camera.use(None if self._unseen else app.top.camera)
        delay = None if self._unseen else app.top.delay(world)
        if (app.visit, delay) != self._timed:
            self._timed, self._waits = (app.visit, delay), 0
            self._page.set_timer(delay.milliseconds if delay else None)
