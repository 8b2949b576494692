"""The teacher at her page, in plain Python."""

import json
import re

from tests.classroom import as_stored, decided, listed, school_class
from tests.desk import ADDRESS, MORNING, Desk, Device, text_of, walk
from tests.saves.devices import close_pupil, open_pupil, unfold
from tresteg.learn.animals import Animal
from tresteg.saves.links.results import pasted_fragments, read_results, result_links
from tresteg.school import fields
from tresteg.views.nodes import inner_html

NOW = MORNING // 1000


def read_pasted(text):
    return [read_results(link) for link in pasted_fragments(text)]


def teacher_of(*facts, animals="fox owl cat", language="en", ceiling=None, lockers=False):
    """On the page of her class 1A. Her clock stands still at `NOW`."""
    made = listed(animals.split(), ceiling=ceiling, lockers=lockers)
    device = Device(as_stored(school_class(*made, *facts)))
    device.pace = 0
    return Teacher(device=device, language=language).open("class")


def code_of(*rounds, class_id="abc", label="1A"):
    """All that a pupils' device holds, as one link."""
    device = school_class(decided(fields.LABEL, label), *rounds, class_id=class_id)
    return next(result_links(ADDRESS, device, NOW, paged=False))


def pages_of(*rounds):
    """As the device's code shows them."""
    return list(result_links(ADDRESS, school_class(*rounds), NOW, paged=True))


def held(*rounds):
    """What a round is, however it has been dated."""
    return [(played.id, played.tries) for played in rounds]


class Teacher(Desk):
    def open(self, tab):
        if not self.screen.startswith("teacher"):
            self.enter_teachers_page()
        if not self.offers(f"tab {tab}"):
            self.tap("tab class" if tab == "link" else "more")
        self.tap(f"tab {tab}")
        return self

    unfold, open_pupil, close_pupil = unfold, open_pupil, close_pupil

    def choices(self):
        """The link's, unfolded."""
        self.open("link").tap("choices")
        return self

    def reveal(self, name):
        """Opens the row of the link's choices that has this tap."""
        for row in (tap for tap in self.taps() if tap.startswith("row ")):
            if self.find(data_tap=name):
                break
            self.tap(row)
        return self

    def choose(self, *names):
        """Among the link's choices, in whichever row each is."""
        for name in names:
            self.reveal(name).tap(name)

    def value(self, **attributes):
        (field,) = self.find(**attributes)
        return field.attributes["value"]

    @property
    def link(self):
        return self.open("link").value(id="class-link")

    @property
    def boards(self):
        kept = json.loads(self.stored("boards") or "{}").get("boards", ())
        return [(board["name"], tuple(board["rows"])) for board in kept]

    def open_file(self, content):
        self.unfold().type("file", content)

    def paste_results(self, *links):
        """Leaves the scanner open."""
        if self.screen != "scanner":
            self.open("class").tap("scan")
        self.type("results", " ".join(links))
        self.tap("add")

    def preview(self, text):
        if self.screen != "members":
            self.open("class").tap("members")
        self.type("names", text)
        self.tap("names")

    def use_list(self, text):
        """Leaves the pupils' dialog open."""
        self.preview(text)
        self.tap("confirm")

    def listed(self, part):
        """The lines in a part of the preview."""
        inside = (node for outer in self.find(data_list=part) for node in walk(outer))
        return [text_of(node) for node in inside if "data-tap" in node.attributes]

    @property
    def names(self):
        return {pupil.animal: pupil.name for pupil in self.world.school_class("abc").pupils}

    def pupil(self, animal, class_id="abc"):
        return self.world.school_class(class_id).wearing(Animal(animal))

    def rounds(self, animal, class_id="abc"):
        """Those that count for the pupil, oldest first."""
        return held(*self.pupil(animal, class_id).progress.rounds)

    def grid(self):
        """Each row's standings, by its animal."""
        rows = (node for grid in self.unfold().find("grid") for node in walk(grid))
        return {
            row.attributes["data-animal"]: _all(row, "data-standing")
            for row in rows
            if "data-animal" in row.attributes
        }

    def animals_in(self, name="", **attributes):
        return [
            animal for node in self.find(name, **attributes) for animal in _all(node, "data-animal")
        ]

    def advice(self, name):
        """The animals on a card, or in one of its rows."""
        cards = self.find(data_advice=name) or self.find(data_row=name)
        return [
            animal for card in cards for animal in re.findall(r"fluent-(\w+)", inner_html(card))
        ]

    def row(self, name):
        """What a card's row says after its heading."""
        return " ".join(text_of(row.content[-1]) for row in self.find(data_row=name))

    def rule_on(self, animal, *taps):
        """Among a pupil's rounds, from the class's page and back."""
        self.open_pupil(animal).tap("rounds", *taps)
        self.close_pupil()

    def chips(self, name):
        inside = (node for outer in self.find(name) for node in walk(outer))
        chips = (node for node in inside if node.attributes.get("class") == "chip")
        return [text_of(chip).strip("\u2066\u2069") for chip in chips]


def _all(node, attribute):
    return [inner.attributes[attribute] for inner in walk(node) if attribute in inner.attributes]
