"""What earlier releases left in the browser's two stores, moved into today's keys."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress

from tresteg.learn.animals import Animal
from tresteg.learn.rounds import PupilId, Round, id_of_animal
from tresteg.play.game import Game
from tresteg.play.relay import Relay
from tresteg.play.settings import Opening
from tresteg.rules import Side, decode
from tresteg.saves.formats import draft as draft_format
from tresteg.saves.formats.lesson import choices_in
from tresteg.saves.formats.reading import CLASS_ID, whole
from tresteg.saves.old import OLD_KEY
from tresteg.saves.old.facts import OldFact, OldRound, read_line
from tresteg.saves.old.first_pupils import read_stored
from tresteg.saves.old.school_class import converted
from tresteg.school import fields, intake
from tresteg.school.facts import NO_CLASS, ClassId, Fact
from tresteg.school.school_class import SchoolClass
from tresteg.value import Value, replace

_PAGE = re.compile(rf"facts/({CLASS_ID})/([a-z]+)(?:[/@](\d{{1,15}})-\w+)?")
_ANIMALS: dict[str, Animal | None] = {"class": None} | {animal.value: animal for animal in Animal}
_CLEARED, _PUPILS, _SERIAL, _DEVICE = "facts-cleared", "pupils", "serial", "facts-device"
_COPIED_PUPILS = f"facts/{NO_CLASS}/{_PUPILS}"  # Under their class, so that erasing it takes them.


def _clearings(text: str | None) -> dict[str, int]:
    """When each class was erased. The empty name stands for all of them."""
    with suppress(ValueError):
        return {key: whole(stamp, range(10**15)) for key, stamp in decode(text or "{}").items()}
    return {}


def _serial(texts: dict[str, str]) -> int:
    text = texts.get(_SERIAL, "")
    return int(text) if text.isdecimal() and len(text) < 20 else 0


def old_copies(local: dict[str, str], copied: dict[str, str]) -> Iterator[tuple[str, str, int]]:
    """Each old name in the database that is not void, with its key today and its serial.

    The database had one serial for all its texts, and each visit wrote pages under its own names.
    """
    cleared, serial = _clearings(local.get(_CLEARED)), _serial(copied)
    for name, stamp in _clearings(copied.get(_CLEARED)).items():
        cleared[name] = max(stamp, cleared.get(name, 0))
    for name, text in copied.items():
        key: str | None = name
        if page := _PAGE.fullmatch(name):
            is_erased = int(page[3] or 0) < max(cleared.get("", 0), cleared.get(page[1], 0))
            is_known = local.get(name.partition("@")[0]) == text
            key = None if is_erased or is_known else name.replace("@", "/")
        elif name == _PUPILS:
            key = None if {"", NO_CLASS} & cleared.keys() else _COPIED_PUPILS
        elif name in (_SERIAL, _CLEARED) or (name != _DEVICE and _serial(local) > serial):
            key = None
        if key:
            yield name, key, serial


def erased_in_the_copy(local: dict[str, str], copied: dict[str, str]) -> list[str]:
    """The pages whose erasing localStorage lost, as with a flat battery."""
    here, there = (_clearings(texts.get(_CLEARED)) for texts in (local, copied))
    lost = {name for name, stamp in there.items() if stamp > here.get(name, 0)}
    if local.get(_DEVICE) != copied.get(_DEVICE):
        return []
    return [key for key in local if (page := _PAGE.fullmatch(key)) and lost & {"", page[1]}]


class Moved(Value):
    classes: dict[ClassId, list[Fact]]
    keys: dict[str, str]  # Each old key, with what could not be read of it.
    thinned: dict[str, tuple[str, ClassId, PupilId]]  # Each page without its rounds, and whose.


def moved(texts: dict[str, str], device: int, now: int) -> Moved:
    """`texts` is all that the device holds."""
    old, classes = defaultdict[ClassId, set[OldFact]](set), defaultdict[ClassId, list[Fact]](list)
    keys = dict.fromkeys(filter(OLD_KEY.fullmatch, texts), "")
    thinned = {}
    for key in keys:
        if (page := _PAGE.fullmatch(key)) and page[2] in _ANIMALS:
            read = {line: read_line(_ANIMALS[page[2]], line) for line in texts[key].split("\n")}
            old[ClassId(page[1])].update(filter(None, read.values()))
            keys[key] = "\n".join(line for line, fact in read.items() if line and not fact)
            if animal := _ANIMALS[page[2]]:
                # What is left is small, and tells how the other pages are to be read.
                left = (line for line, fact in read.items() if not isinstance(fact, OldRound))
                thinned[key] = "\n".join(left), ClassId(page[1]), id_of_animal(animal)
        elif key in (_PUPILS, _COPIED_PUPILS):
            facts, is_whole = read_stored(texts[key], device)
            rounds = [fact for fact in facts if isinstance(fact, Round)]
            facts += intake.corrections(SchoolClass(NO_CLASS, {}), rounds, None, now)
            classes[NO_CLASS] += facts
            keys[key] = "" if is_whole else texts[key]
        elif key != _CLEARED:
            keys[key] = texts[key]
    for class_id, some in old.items():
        school_class = SchoolClass(class_id, {}).with_facts(*converted(some))
        classes[class_id] += school_class.all_facts
        if school_class.is_owned:
            classes[class_id] += _choices(class_id, texts.get("draft", ""))
    return Moved({class_id: facts for class_id, facts in classes.items() if facts}, keys, thinned)


def _choices(class_id: ClassId, text: str) -> Iterator[Fact]:
    """One draft served all her classes. A check or a level was for the class that was open."""
    with suppress(ValueError):
        data = decode(text)
        draft = draft_format.from_json(data)
        if "with_medals" not in data:
            return
        shows = data["with_medals"] is not False
        yield fields.SHOWS_MEDALS.to(shows, 0)
        is_open = draft.link.class_id == class_id
        if not is_open:
            draft = replace(draft, link=replace(draft.link, level=None))
            if draft.link.opening is Opening.CHECK:
                draft = draft.opening(Opening.LESSON)
        yield from (field.to(value, is_open - 1) for field, value in choices_in(draft))


def game_today(game: Game, class_of: Callable[[ClassId], SchoolClass]) -> Game:
    school_class = class_of(game.class_id)
    return replace(game, pupils={side: _pupil(game, side, school_class) for side in Side})


def relay_today(relay: Relay, class_of: Callable[[ClassId], SchoolClass]) -> Relay:
    school_class = class_of(relay.class_id)
    yellow, red = (replace(relay.entrant(s), pupil=_pupil(relay, s, school_class)) for s in Side)
    return replace(relay, lineup=(yellow, red))


def _pupil(saved: Game | Relay, side: Side, school_class: SchoolClass) -> PupilId | None:
    """It named only the animal. If it began after a removal, that meant the new child."""
    animal, pupil = saved.entrant(side).animal, saved.entrant(side).pupil
    if animal and pupil == id_of_animal(animal):
        vacated = fields.FORGOTTEN.of(school_class.beside_rounds(pupil), pupil)
        if vacated is not None and saved.started // 1000 > vacated:
            return school_class.register.members.get(animal, pupil)
    return pupil
