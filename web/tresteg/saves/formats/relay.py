"""A relay as JSON, so that a reload goes on at the same question."""

from typing import Any

from tresteg.learn.animals import Animal
from tresteg.learn.family import Form
from tresteg.learn.help import Help
from tresteg.learn.medals import Medal
from tresteg.learn.question import Question
from tresteg.play.relay import Relay
from tresteg.play.seats import Entrant
from tresteg.rules import Side
from tresteg.rules.levels import Level
from tresteg.saves.formats import game
from tresteg.saves.formats.reading import class_id_of, in_format, one_of, whole
from tresteg.value import replace

FORMAT = 1


def to_json(relay: Relay) -> dict[str, Any]:
    question = relay.question
    return {
        "format": FORMAT,
        "lineup": [(entrant.seat, entrant.animal, entrant.level) for entrant in relay.lineup],
        "pupils": [entrant.pupil for entrant in relay.lineup],
        "class": relay.class_id,
        "check": relay.is_check,
        "started": relay.started,
        "medals": relay.medals,
        "replies": [game.write_reply(reply) for reply in relay.replies],
        "forms": [reply.tried.form.name.lower() for reply in relay.replies],
        "question": question
        and {
            "card": question.card,
            "minus": question.form is Form.MINUS,
            **game.write_question(question),
        },
    }


def from_json(data: dict[str, Any]) -> Relay:
    with in_format(data, FORMAT):
        yellow, red = map(_entrant, data["lineup"], data.get("pupils", (None, None)))
        targets = {Side.YELLOW: yellow.level.target, Side.RED: red.level.target}
        forms = data.get("forms", ["unknown"] * len(data["replies"]))
        one_of(yellow.seat, Help)
        relay = Relay(
            (yellow, red),
            class_id_of(data["class"]),
            data["check"] is True,
            whole(data["started"], range(game.LAST_DATE)),
            {side: tuple(map(Medal, data["medals"][side])) for side in Side},
            tuple(
                game.read_reply(entry, targets, Form[form.upper()])
                for entry, form in zip(data["replies"], forms, strict=True)
            ),
        )
        for reply, side in zip(relay.replies, relay.turns[: len(relay.replies)], strict=True):
            whole(reply.tried.family.part, relay.entrant(one_of(reply.side, [side])).level.cards)
        if not (asked := data["question"]):
            whole(len(relay.replies), [len(relay.turns)])
            return relay
        level = relay.entrant(relay.turns[len(relay.replies) - bool(asked["tries"])]).level
        form = Form.MINUS if asked["minus"] else Form.FRIEND
        question = Question(
            whole(asked["card"], level.cards), level.target, level, form, is_check=relay.is_check
        )
        return replace(relay, question=game.read_question(asked, question))


def _entrant(entry: Any, pupil: object) -> Entrant:
    seat, name, level = entry
    animal = one_of(name, (None, *Animal))
    return Entrant(one_of(seat, game.SEATS), animal, Level(level), game.read_pupil(animal, pupil))
