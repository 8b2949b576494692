"""A relay as JSON, so that it goes on at the same question."""

from typing import Any

from tresteg.learn.animals import Animal
from tresteg.learn.family import Family, FirstTry, Form
from tresteg.learn.help import Help, Shown
from tresteg.learn.medals import Medal
from tresteg.learn.path import Level
from tresteg.learn.question import Question, Task
from tresteg.play.log import Reply
from tresteg.play.relay import Aside, Relay
from tresteg.play.seats import Entrant
from tresteg.rules import Side
from tresteg.saves.formats import game
from tresteg.saves.formats.reading import class_id_of, in_format, one_of, whole
from tresteg.value import replace

FORMAT = 2
_PARTS = range(101)


def to_json(relay: Relay) -> dict[str, Any]:
    question = relay.question
    return {
        "format": FORMAT,
        "lineup": [(e.seat, e.animal, e.level, e.pupil, e.lessons) for e in relay.lineup],
        "class": relay.class_id,
        "check": relay.is_check,
        "started": relay.started,
        "length": relay.length,
        "medals": relay.medals,
        "replies": [
            (side, *_asking(tried.family, tried.form), tried.answer, tried.shown)
            for side, tried in ((reply.side, reply.tried) for reply in relay.replies)
        ],
        "asides": [(aside.after, aside.side, aside.task.name.lower()) for aside in relay.asides],
        "question": question
        and {
            "asks": _asking(question.family, question.form),
            "task": question.task.name.lower(),
            **game.write_question(question),
        },
    }


def _asking(family: Family, form: Form) -> tuple[int, int, str]:
    return family.part, family.other, form.name.lower()


def _read_asking(part: object, other: object, form: str) -> tuple[Family, Form]:
    family = Family(whole(part, _PARTS), whole(other, _PARTS))
    whole(family.whole, _PARTS[2:])
    return family, Form[form.upper()]


def from_json(data: dict[str, Any]) -> Relay:
    with in_format(data, FORMAT):
        yellow, red = map(_entrant, data["lineup"])
        one_of(yellow.seat, Help)
        relay = Relay(
            (yellow, red),
            class_id_of(data["class"]),
            data["check"] is True,
            whole(data["started"], range(game.LAST_DATE)),
            {side: tuple(map(Medal, data["medals"][side])) for side in Side},
            tuple(map(_reply, data["replies"])),
            length=whole(data["length"], _PARTS[1:]),
        )
        for reply, side in zip(relay.replies, relay.turns[: len(relay.replies)], strict=True):
            one_of(reply.side, [side])
        asides = tuple(
            Aside(whole(after, _PARTS), one_of(side, relay.runners), Task[task.upper()])
            for after, side, task in data["asides"]
        )
        relay = replace(relay, asides=asides)
        if not (asked := data["question"]):
            whole(len(relay.replies), [len(relay.turns)])
            return relay
        (family, form), task = _read_asking(*asked["asks"]), Task[asked["task"].upper()]
        one_of(form, (Form.FRIEND, Form.MINUS, Form.SUM, Form.COUNT))
        question = Question(family, form, None, is_check=relay.is_check, task=task)
        relay = replace(relay, question=game.read_question(asked, question))
        assert relay.question
        level = relay.entrant(relay.runner).level
        return replace(relay, question=replace(relay.question, level=level))


def _reply(entry: Any) -> Reply:
    side, part, other, form, answer, shown = entry
    asking = _read_asking(part, other, form)
    return Reply(Side(side), FirstTry(*asking, whole(answer, _PARTS), Shown(shown)))


def _entrant(entry: Any) -> Entrant:
    seat, name, level, pupil, lessons = entry
    animal = one_of(name, (None, *Animal))
    return Entrant(
        one_of(seat, game.SEATS),
        animal,
        Level(level),
        game.read_pupil(animal, pupil),
        whole(lessons, game.LESSONS),
    )
