"""Short ways through the real screens, for tests of what is stored and sent."""

import itertools
import re
from base64 import b64decode

from tests.classroom import as_stored
from tests.desk import Desk, Device
from tresteg.art.qr import QUIET_ZONE, qr_code
from tresteg.learn.animals import Animal
from tresteg.learn.path import Level
from tresteg.learn.question import Task
from tresteg.saves.links.results import pasted_fragments, read_results
from tresteg.saves.storage import ledger
from tresteg.saves.storage.mirror import Mirror
from tresteg.school.facts import NO_CLASS

RELAYS = "#v=1&open=warmup&end"
CLASS_RELAYS = "#v=1&class=abc&open=warmup&end"
_visits = itertools.count(2**20)


def mirror_of(device, copy=lambda changes: None):
    """Before the database has answered."""
    mirror = Mirror(device.storage, copy, ledger.merge, device.now, next(_visits))
    mirror.refresh()
    return mirror


def fill(device, spare=0):
    device.storage.room = sum(map(len, device.storage.values())) + spare


def answer(desk, animal, count=3):
    """A relay alone, or the rest of one, left after so many right answers."""
    desk.tap(f"animal {animal}", "computer")
    for _ in range(count):
        desk.pass_asides()
        desk.answer(desk.question.solution)
        desk.hurry()
    desk.tap(*["pause"] * (desk.screen == "relay"), "first")
    return desk


def answer_once(desk):
    """Past the level's opening, by the screen alone, since the relay may not have been saved."""
    while (question := desk.runtime.app.top.question).task is Task.OPENING:
        desk.answer(question.wanted)
        desk.hurry()
    desk.answer(question.solution)


def placed(progress, level):
    """The medals in their stored order."""
    return tuple(progress.medals(Level(level)).values())


def as_released(progress, level):
    """Level 5 had no medal for the small wholes, and no old answer gives one."""
    medals = list(placed(progress, level))
    assert level != "5" or medals.pop() == 0
    return medals


def pupil(desk, animal, class_id=NO_CLASS):
    return desk.world.school_class(class_id).wearing(Animal(animal))


def answers(desk, class_id=NO_CLASS):
    """How many each animal has."""
    known = desk.world.school_class(class_id)
    counts = {p.animal: sum(len(r.tries) for r in p.progress.rounds) for p in known.pupils}
    return {animal: count for animal, count in counts.items() if count}


def teacher(school_class=None, device=None, language="en"):
    device = device or Device(as_stored(school_class) if school_class else ())
    desk = Desk(device=device, language=language)
    desk.enter_teachers_page()
    return desk


def lesson_link(desk):
    if not desk.offers("tab link"):
        unfold(desk)
    desk.tap("tab link", "copy", "tab class")
    return desk.notes.copied[-1]


def result_link(desk):
    desk.tap("results", "copy", "close")
    return desk.notes.copied[-1]


def unfold(desk):
    """The table and the class file, on the class's page."""
    if desk.find(data_tap="grid", aria_expanded="false"):
        desk.tap("grid")
    return desk


def open_pupil(desk, animal):
    """From the class's page, by the faces on the path. `close_pupil` leads back."""
    for crowd in (name for name in desk.taps() if name.startswith("at ")):
        desk.tap(crowd)
        if desk.offers(f"pupil {animal}"):
            desk.tap(f"pupil {animal}")
            return desk
        desk.tap("close")
    raise AssertionError(f"the {animal} is not on the path")


def close_pupil(desk):
    desk.tap("close")
    if desk.screen == "pupils-at":
        desk.tap("close")


def set_for(desk, animal, *taps):
    """On a pupil's page, and back."""
    open_pupil(desk, animal).tap(*taps)
    close_pupil(desk)


def class_file(desk):
    desk.notes.downloads.clear()
    unfold(desk).tap("class-file")
    desk.tap(*["file-saved"] * desk.offers("file-saved"))
    (text,) = desk.notes.downloads.values()
    return text


def paste(desk, text):
    """Gives what the scanner says of it."""
    (desk if desk.offers("scan") else unfold(desk)).tap("scan")
    desk.type("results", text)
    desk.tap("add")
    said = desk.text("gathered")
    desk.tap("done")
    return said


def erase_everything(desk):
    desk.enter_teachers_page()
    desk.tap("more", "tab games", "erase", "yes")


def read_pasted(text):
    return [read_results(fragment) for fragment in pasted_fragments(text)]


def qr_version(link):
    size = int(re.search(r'viewBox="0 0 (\d+)', qr_code(link))[1])
    return (size - 2 * QUIET_ZONE - 17) // 4


def in_plain(text):
    """With each line of Base64 decoded, so that a search for a name finds it."""
    lines = (line for line in re.findall("[A-Za-z0-9+/]{4,}", text) if len(line) % 4 != 1)
    return " ".join([text, *(b64decode(line + "==").decode("latin-1") for line in lines)])


def all_stored(device):
    return in_plain("\n".join([*device.storage.values(), *device.database.values()]))
