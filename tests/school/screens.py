"""A teacher and her pupils' devices, which know only what the screens and the CSV show."""

import csv
import re
from io import StringIO

from tests.desk import MORNING, Desk, Device, text_of, walk
from tests.saves.devices import class_file, close_pupil, lesson_link, open_pupil, set_for, unfold
from tresteg.learn.thresholds import LONG_RELAY

MINUTE, HOUR, DAY, WEEK = 60, 3600, 86_400, 7 * 86_400
START = MORNING // 1000
# How far each wrong clock is from the true time.
YEARS = {"1970": -START + DAY, "2015": 1_420_070_400 - START, "2040": 2_208_988_800 - START}
CLOCKS = {"right": 0, **YEARS, "week behind": -WEEK, "week ahead": WEEK}


class Time:
    """The true time, in seconds."""

    now = START


class Clocked(Device):
    def __init__(self, time, off=0):
        super().__init__()
        self.true, self.off = time, off

    def now(self):
        return 1000 * (self.true.now + self.off)


class Tablet(Desk):
    """A pupils' device, with a link just opened."""

    def __init__(self, link, device, seed=1):
        super().__init__(link=link, device=device, seed=seed)

    def run(self, animal, count=LONG_RELAY, misses=lambda pair: False):
        """A relay alone. Gives each first try: its pair, its card, if it was right, and its sum."""
        self.tap(f"animal {animal}", "computer")
        tries = [self._reply(misses) for _ in range(count) if self.screen == "relay"]
        self.medals = [node.attributes["data-medal"] for node in self.find(data_medal=True)]
        if self.screen == "relay":
            self._give_up()
        else:
            self.tap("first")
        return tries

    def _give_up(self):
        """A relay that is left is only paused. Without it, the next run is a round of its own."""
        self.tap("pause", "first")
        for store in self.device.storage, self.device.database:
            for key in [key for key in store if key.partition("#")[0] == "relay"]:
                del store[key]
        self.reload()

    def _reply(self, misses):
        self.pass_asides()
        (asked,) = (node.attributes["data-question"] for node in self.find(data_question=True))
        card, whole = sorted(map(int, re.findall(r"\d+", asked)))
        friend = whole - card
        pair = min(card, friend), max(card, friend)
        given = friend
        if misses(pair):
            given = next(n for n in (1, 2) if n != friend)
            self.answer(given)
            self.hurry()
        self.answer(friend)
        self.hurry()
        self.device.true.now += 4
        written = asked.replace("?", str(given)).replace("-", "−")
        return pair, card, given == friend, written.replace("=", "=" if given == friend else "≠")


class Hers(Desk):
    """One of her devices, on the class's page."""

    def __init__(self, device, seed=1):
        super().__init__(device=device, seed=seed)
        self.enter_teachers_page()

    def make(self, names, size=None):
        """At level 10, with a ceiling that lets nobody go on, and no lockers to hide the medals."""
        self.type("label", "1A")
        more = (size or len(names)) - 26
        self.tap(*["size 1"] * more, *["size -1"] * -more, "level 10", "make", "ceiling 5")
        self.paste(names)
        self.tap("tab link", "choices", "row other", "open warmup")
        self.tap("row medals", "lockers", "tab class")
        return self

    def link(self):
        return lesson_link(self)

    def file(self):
        return class_file(self).encode()

    def open_file(self, content):
        unfold(self).type("file", content)

    def members(self):
        """Each animal's name."""
        self.tap("members")
        fields = (node.attributes for node in self.find("members") for node in walk(node))
        found = {f["data-field"].split()[1]: f["value"] for f in fields if "data-field" in f}
        self.tap("done")
        return found

    def label(self):
        return text_of(self.find("tab", aria_pressed="true")[0])

    def write(self, field, text):
        self.tap("members")
        self.type(field, text)
        self.tap("done")

    def paste(self, names, leaving=()):
        self.tap("members")
        self.type("names", "\n".join(names))
        self.tap("names", *(f"leave {animal}" for animal in leaving), "confirm", "done")

    def add(self, name):
        """Gives the newcomer's animal."""
        self.tap("members", "add", "done")
        (animal,) = (animal for animal, named in self.members().items() if not named)
        self.write(f"name {animal}", name)
        return animal

    def remove(self, animal):
        self.tap("members", f"remove {animal}", "yes", "done")

    def choose(self, animal, *taps):
        set_for(self, animal, *taps)

    def gather(self, *tablets):
        """Each one's first page, and then as many as the scanner asks for."""
        self.tap("scan")
        for tablet in tablets:
            tablet.tap("results")
            for _ in range(100):
                self.scan(shown_code(tablet))
                if "That device has more" not in self.text("gathered"):
                    break
                tablet.wait()
            else:
                raise AssertionError("the scanner never has enough")
            tablet.tap("close")
        self.tap("done")

    def open_rounds(self, animal):
        """Newest first: each one's sums, and whether it counts. Leaves the pupil's page open."""
        open_pupil(self, animal).tap("rounds")
        while self.offers("more-rounds"):
            self.tap("more-rounds")
        rows = (n for panel in self.find("rounds") for n in walk(panel) if n.tag == "li")
        return [(_sums(row), "data-struck" not in row.attributes) for row in rows]

    def counted(self, animal):
        """The sums of each round that counts, oldest first."""
        rounds = self.open_rounds(animal)
        close_pupil(self)
        return [sums for sums, counts in reversed(rounds) if counts]

    def questions(self):
        """Each one's animal, and how many answers it is about."""
        return [
            (row.attributes["data-unclear"], int(re.search(r"(\d+) answer", text_of(row))[1]))
            for row in self.find(data_unclear=True)
        ]

    def table(self):
        """The CSV's rows, by name and pair."""
        self.tap("csv")
        rows = csv.DictReader(StringIO(self.notes.downloads["tresteg.csv"][1:]), delimiter=";")
        return {(r["Name"], tuple(map(int, r["Pair"].split(" and ")))): r for r in rows}

    def column(self, name, heading):
        return {row[heading] for (named, _), row in self.table().items() if named == name}

    def choices(self, animal):
        """The level, and whether the wait is doubled."""
        pressed = open_pupil(self, animal).taps(aria_pressed="true")
        close_pupil(self)
        (level,) = (name.split()[1] for name in pressed if name.startswith("level"))
        return level, "wait-longer" in pressed


def shown_code(desk):
    """The page in sight, and not the one that is drawn ahead."""
    codes = (n for n in walk(desk.notes.tree, "data-ahead") if "data-code" in n.attributes)
    return list(codes)[-1].attributes["data-code"]


def _sums(row):
    return tuple(text_of(node).replace(" ", "") for node in walk(row) if node.tag == "bdi")
