"""The whole app in plain Python: the real loop and screens, on a platform that only takes notes."""

import json
import random
import re
from collections import deque
from functools import cache
from itertools import count
from typing import Never

from tests import in_play
from tests.hands import Hands
from tresteg.message import Back, Broadcast, Escape
from tresteg.saves.formats import game as game_format
from tresteg.screens.asking import IDLE
from tresteg.screens.dialogs import Trouble
from tresteg.shell.platform import Platform
from tresteg.shell.runtime import Runtime
from tresteg.teacher.page import TeacherPage, ToProjector
from tresteg.ui.broadcasts import CodeSeen
from tresteg.ui.screen import Handled
from tresteg.ui.world import Host, VoiceKind
from tresteg.value import replace
from tresteg.views.nodes import Node, inner_html, message_named

ADDRESS = "https://school.example/tresteg/"
MORNING = 1_790_000_000_000
_visits = count(1)  # In place of the number that a browser draws for each visit.


class MemoryStorage(dict):
    room = float("inf")

    def set(self, key, text):
        if sum(len(kept) for name, kept in self.items() if name != key) + len(text) > self.room:
            return False
        self[key] = text
        return True

    def remove(self, key):
        self.pop(key, None)

    def names(self):
        return list(self)


class Device:
    """What tabs share: localStorage, its copy in the database, and the clock."""

    pace = 1000  # Milliseconds that pass each time that the clock is read.

    answers = True  # Whether the database does, at a start.

    def __init__(self, stored=()):
        self.storage, self.database, self.time = MemoryStorage(stored), {}, MORNING

    def now(self):
        self.time += self.pace
        return self.time

    def change(self, changes):
        self.database = {k: v for k, v in (self.database | changes).items() if v is not None}


class Notes:
    """The page, the speaker, the tab and the camera of shell/platform.py, all in one."""

    def __init__(self, fragment, language):
        self.said, self.tunes, self.downloads, self.copied, self.printed = [], [], {}, [], 0
        self.shared, self.camera, self.filming, self.looked_for_release = [], None, False, 0
        self.tree = self.timer = self.language = self.first_screen = None
        self.voice, self.is_speaking, self.touched, self.reloads = VoiceKind.GOOD, False, False, 0
        self.where, self.history, self.wanted = Host(ADDRESS, fragment), [None], [language]

    def draw(self, tree, arrived, afresh=False):
        self.tree = tree

    def set_language(self, language, direction):
        self.language = language

    def languages(self):
        return self.wanted

    def set_timer(self, milliseconds):
        self.timer = milliseconds

    def copy(self, text):
        self.copied.append(text)
        return True

    def share(self, link):
        self.shared.append(link)

    def use(self, camera):
        self.camera, self.filming = camera, camera is not None

    def look_for_release(self):
        self.looked_for_release += 1

    def download(self, name, text):
        self.downloads[name] = text

    def print(self):
        self.printed += 1

    def kind(self, language):
        return self.voice

    def say(self, text, language):
        self.said.append(text)

    def hush(self):
        self.is_speaking = False

    def speaking(self):
        return self.is_speaking

    def host(self):
        return self.where

    def state(self):
        return self.history[-1]

    def replace_state(self, state):
        self.history[-1] = state

    def push_state(self, state):
        self.history.append(state)

    def has_been_touched(self):
        return self.touched

    def drop_fragment(self):
        self.where = replace(self.where, fragment="")

    def check_offline_copy(self):
        pass

    def keep_first_screen(self, html, of_link):
        self.first_screen = html, of_link

    def forget_first_screens(self):
        self.first_screen = None

    def take_release(self):
        self.reloads += 1


def walk(node, skipped="inert"):
    """Every node but those under a dialog, or under an element with the skipped attribute."""
    if not {"inert", skipped} & node.attributes.keys():
        yield node
        for child in node.content if isinstance(node.content, tuple) else ():
            if isinstance(child, Node):
                yield from walk(child, skipped)


def text_of(node):
    """With the numerals in its pictures."""
    if isinstance(node.content, str):
        return node.content
    parts = (text_of(c) if isinstance(c, Node) else re.sub("<[^>]+>", " ", c) for c in node.content)
    return " ".join(re.sub("[\u2066\u2069]", "", " ".join(parts)).split())


@cache
def _messages_of(kind):
    return kind.update.__annotations__["message"] if "update" in vars(kind) else Never


def is_handled(message, screen):
    """mypy cannot follow a button's message through the nodes, so each drawn button is checked."""
    if isinstance(message, Handled) or message == Back():
        return True
    if isinstance(message, Broadcast):
        return screen.listens_to(message)
    if isinstance(screen, TeacherPage):
        return isinstance(message, ToProjector) or is_handled(message, screen.shown)
    own = _messages_of(type(screen))
    return own is not Never and isinstance(message, own)


class Desk(Hands):
    """One tab. Give another the same `device` for a second tab, or for a later visit."""

    def __init__(self, game=None, link="", device=None, language="en", seed=1):
        self.device, self.notes = device or Device(), Notes(link.rpartition("#")[2], language)
        self._queued, self._rng = deque(), random.Random(seed)
        if game:
            self.device.storage["game"] = json.dumps(game_format.to_json(game))
        self.reload()
        if game:
            self.tap("resume")

    def reload(self):
        device, notes = self.device, self.notes
        notes.touched = False
        self._copied = dict(device.database) if device.answers else None
        self._unwritten = {}
        notes.where = replace(notes.where, copy_fails=not device.answers)
        self.runtime = Runtime(
            Platform(
                notes,
                notes,
                notes.tunes.append,
                notes,
                notes,
                device.storage,
                lambda: self._copied,
                self._change_copy,
                self._below,
                next(_visits),
                device.now,
                lambda: None,
            )
        )
        self.runtime.start()
        self._check()

    def _change_copy(self, changes):
        if self._copied is None:
            self._unwritten |= changes
        else:
            self.device.change(changes)

    def let_the_database_answer(self):
        """Late, after a start where it was silent."""
        self._copied = dict(self.device.database)
        self.device.change(self._unwritten)
        self.notes.where = replace(self.notes.where, copy_fails=False)
        self.runtime.host_changed()
        self._check()

    def _below(self, limit):
        return self._queued.popleft() if self._queued else self._rng.randrange(limit)

    def _check(self):
        top = self.runtime.app.top
        assert not isinstance(top, Trouble), top.details
        carried = (node.message for node in walk(self.notes.tree, "disabled") if node.message)
        untaken = [m for m in carried if not is_handled(m, top)]
        assert not untaken, f"the update of {type(top).__name__} does not name {untaken}"

    def queue_dice(self, *faces):
        self._queued += (face - 1 for face in faces)

    def offers(self, name):
        return message_named(self.notes.tree, "data-tap", name) is not None

    def tap(self, *names):
        for name in names:
            assert self.offers(name), f"{self.screen} has no {name!r}: {self.taps()}"
            self.notes.touched = True
            self.runtime.tap(name)
            self._check()

    def drag(self, name, onto):
        self.runtime.drop(name, onto)
        self._check()

    def send(self, key):
        """What a key gives: a Digit, Rub or Escape."""
        (self.runtime.send if key == Escape() else self.runtime.key)(key)
        self._check()

    def type(self, field, content):
        """Text for a field, or bytes for a file."""
        assert self.find(data_field=field)
        self.runtime.enter(field, content)
        self._check()

    def scan(self, text):
        """A code comes before the camera."""
        assert self.notes.filming
        self.runtime.send(CodeSeen(text))
        self._check()

    def wait(self):
        """Let the timer run out."""
        assert self.notes.timer is not None
        self.notes.timer = None
        self.runtime.tick()
        self._check()

    @property
    def is_still(self):
        """Nothing comes by itself, but the reminder for a child who does nothing."""
        return self.notes.timer in (None, IDLE)

    def settle(self):
        """Let all pass that comes by itself, short of that reminder."""
        while not self.is_still:
            self.wait()

    def go_back(self):
        self.notes.history.pop()
        self.runtime.went_back()
        self._check()

    def follow(self, link):
        """A link opened in this tab, which does not load the page again."""
        self.notes.where = replace(self.notes.where, fragment=link.rpartition("#")[2])
        self.notes.history.append(None)
        self.runtime.went_back()
        self._check()

    def hear_of_another_tab(self):
        """The storage event that another tab's change gives."""
        self.runtime.stored_elsewhere()
        self._check()

    def stored(self, name):
        return self.device.storage.get(name)

    def find(self, name="", **attributes):
        """The nodes of a class, that have these attributes. True stands for any value."""
        wanted = {key.replace("_", "-"): value for key, value in attributes.items()}
        return [
            node
            for node in walk(self.notes.tree)
            if (not name or name in node.attributes.get("class", "").split())
            and all(
                k in node.attributes and v in (True, node.attributes[k]) for k, v in wanted.items()
            )
        ]

    def text(self, name):
        return " ".join(map(text_of, self.find(name)))

    def html(self, name):
        return "".join(map(inner_html, self.find(name)))

    def taps(self, **attributes):
        """The names that answer to a tap now."""
        names = (node.attributes["data-tap"] for node in self.find(data_tap=True, **attributes))
        return sorted({name for name in names if self.offers(name)})

    @property
    def screen(self):
        return self.find(data_screen=True)[-1].attributes["data-screen"]

    @property
    def caption(self):
        return self.text("message")

    @property
    def told(self):
        """The coach's remarks on the stage, as "miss.too_few", or "question" or "verdict"."""
        scene = self.scene
        if scene.question:
            return ["verdict" if scene.question.judging else "question"]
        kind = scene.remark.kind
        return [f"{type(kind).__name__}.{kind.name}".lower()]

    @property
    def world(self):
        return self.runtime.memory.world()

    @property
    def scene(self):
        return self.runtime.app.top.scene(self.world)

    @property
    def marked(self):
        return set(self.taps(data_marked=True))

    @property
    def pointed(self):
        return next(iter(self.taps(data_pointed=True)), None)

    @property
    def owner(self):
        """Whose colour the stage wears."""
        return self.find("stage")[0].attributes["class"].split()[-1]

    def numerals(self, name):
        """Those that are drawn in the things of a class."""
        return re.findall(r"<text[^>]*>([^<]+)</text>", self.html(name))

    def play(self, taps):
        """Taps with commas between, where "a > b" is a drag. Gives what the last one led to."""
        for name in taps.split(", "):
            self.drag(*name.split(" > ")) if " > " in name else self.tap(name)
        return self.told


def desk_at(rules, *yellows, link="", language="en", **more):
    """At the table, after these turns of yellow's. `link` is a class link's settings."""
    game = in_play.game_after(rules, in_play.turns(*yellows), **more)
    return Desk(game, link and f"v=1&{link}&end", language=language)
