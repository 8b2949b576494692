"""A game as JSON: the record, with what the rules ignore under the key "sitting"."""

from typing import Any

from tresteg.learn.animals import Animal
from tresteg.learn.family import Family, FirstTry, Form
from tresteg.learn.help import Help, Shown
from tresteg.learn.medals import Medal
from tresteg.learn.path import Level, level_of
from tresteg.learn.question import NOT_SPOKEN, SHOWN, Question, wait_at
from tresteg.learn.rounds import PupilId, id_of_animal
from tresteg.play.arrangement import Arrangement, Pick
from tresteg.play.events import ANY, Played
from tresteg.play.game import Game
from tresteg.play.log import Note, NoteKind, Reply, Topic
from tresteg.play.seats import Seat
from tresteg.rules import Draw, IllegalActionError, Record, RecordError, Side
from tresteg.rules.dice import FACES, MAX_DICE, NUMBERS
from tresteg.rules.piles import TARGETS
from tresteg.rules.position import PIECES
from tresteg.rules.record import RecordFault
from tresteg.saves.formats.reading import class_id_of, one_of, whole
from tresteg.school.facts import NO_CLASS
from tresteg.strategy.strength import Strength
from tresteg.value import replace

LAST_DATE = 10**14  # Milliseconds; every calendar can show it.
LESSONS = range(100_000)
SEATS: tuple[Seat, ...] = (*Help, *Strength)
_CARDS = range(TARGETS.stop)
_NOTE_SIZES = {Topic.PAIR: (2,), Topic.SUM: (3, 4), Topic.STEP: (0, 2), Topic.GOAL: (0,)}
_STEP_NUMBERS = {*NUMBERS, *(-face for face in FACES)}


def to_json(game: Game) -> dict[str, Any]:
    question, history = game.question, game.history
    picks = enumerate(played.pick for played in history)
    return Record(game.setup).to_json() | {
        "actions": [played.spelled for played in history],
        "sitting": {
            "seats": game.seats,
            "animals": game.animals,
            "pupils": game.pupils,
            "levels": game.levels,
            "lessons": game.lessons,
            "medals": game.medals,
            "class": game.class_id,
            "started": game.started,
            "real_dice": game.real_dice,
            "opening_die": game.opening_die,
            "picks": [
                (at, pick.piece, pick.dice)
                for at, pick in picks
                if pick.dice or pick.piece is not None
            ],
            "question": question and write_question(question),
            "log": [(note.at, note.side, note.kind, note.topic, note.numbers) for note in game.log],
            "replies": [_write_reply(reply, game) for reply in game.replies],
        },
    }


def from_json(data: dict[str, Any]) -> Game:
    """A bare record opens as a game between two guests. Raises RecordError."""
    record = Record.from_json(data)
    players = {side: record.setup.player(side) for side in Side}
    levels = {side: level_of(player.pile, player.target) for side, player in players.items()}
    guests = Game(
        record.setup,
        dict.fromkeys(Side, Help.STUCK),
        dict.fromkeys(Side),
        dict.fromkeys(Side),
        levels,
        dict.fromkeys(Side, ()),
    )
    if "sitting" not in data:
        return replace(guests, history=_history(record, {}))
    try:
        return _restored(guests, record, data["sitting"])
    except RecordError:
        raise
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise RecordError(RecordFault.NOT_RECORD, '"sitting" is damaged') from error


def _history(record: Record, picks: dict[int, Pick]) -> tuple[Played, ...]:
    history, arrangement = [], Arrangement(record.setup)
    for at, action in enumerate(record.actions):
        try:
            history.append(Played.of(arrangement, action, picks.get(at, ANY)))
        except IllegalActionError as error:
            raise RecordError(RecordFault.ACTION, error, at + 1) from error
        arrangement = history[-1].after
    return tuple(history)


def _restored(guests: Game, record: Record, data: dict[str, Any]) -> Game:
    medals, pupils = data.get("medals", guests.medals), data.get("pupils", {})
    animals = {s: one_of(data.get("animals", guests.animals)[s], (None, *Animal)) for s in Side}
    form = Form.FRIEND if record.setup.rules.has_pairs else Form.COUNT
    targets = {side: record.setup.player(side).target for side in Side}
    yellows, reds = data.get("lessons", guests.lessons)
    picks = {
        at: Pick(
            one_of(piece, (None, *range(PIECES))), tuple(whole(d, range(MAX_DICE)) for d in dice)
        )
        for at, piece, dice in data.get("picks", ())
    }
    game = Game(
        record.setup,
        {side: one_of(data["seats"][side], SEATS) for side in Side},
        animals,
        {side: read_pupil(animals[side], pupils.get(side)) for side in Side},
        {side: one_of(data.get("levels", guests.levels)[side], (None, *Level)) for side in Side},
        {side: tuple(map(Medal, medals[side])) for side in Side},
        whole(data["started"], range(LAST_DATE)),
        data["real_dice"] is True,
        class_id_of(data.get("class", NO_CLASS)),
        _history(record, picks),
        lessons=(whole(yellows, LESSONS), whole(reds, LESSONS)),
        log=tuple(_note(entry, len(record.actions)) for entry in data["log"]),
        replies=tuple(_read_reply(entry, targets, form) for entry in data.get("replies", ())),
    )
    if data["opening_die"] is not None and game.position.turn is None:
        return replace(game, opening_die=whole(data["opening_die"], FACES))
    asked = data.get("question")
    if asked and record.actions[-1:] == (Draw(),) and game.help_of(game.asked):
        return replace(game, question=read_question(asked, game.about_last_card()))
    return game


def read_pupil(animal: Animal | None, pupil: object) -> PupilId | None:
    """Where no id was saved, the animal is the pupil."""
    if animal and pupil is not None:
        return PupilId(whole(pupil, range(2**24)))
    return id_of_animal(animal) if animal else None


def _write_reply(reply: Reply, game: Game) -> tuple[Side | int, ...]:
    """The computer's card may be of another target than the child's own."""
    tried, own = reply.tried, game.setup.player(reply.side).target
    other_target = [tried.family.whole] if tried.family.whole != own else []
    return reply.side, tried.family.part, tried.answer, tried.shown, *other_target


def _read_reply(entry: Any, targets: dict[Side, int], form: Form) -> Reply:
    side, card, answer, shown, *other_target = entry
    target = whole(other_target[0], TARGETS) if other_target else targets[Side(side)]
    family = Family(whole(card, _CARDS), target - card)
    return Reply(Side(side), FirstTry(family, form, whole(answer, _CARDS), Shown(shown)))


def write_question(question: Question) -> dict[str, Any]:
    timing = {"wait": question.wait, "waited": question.waited, "hints": question.hints}
    handling = {"moved": question.moved, "leaps": question.leaps, "watched": question.watched}
    used = {key: value for key, value in handling.items() if value}
    return {"shown": question.shown, "tries": question.tries, **timing, **used}


def read_question(data: dict[str, Any], asked: Question) -> Question:
    """A question that was saved before there was a wait has only `shown` and `tries`."""
    shown = Shown(data["shown"])
    usual_wait = 0 if shown else wait_at(asked.level, doubled=False)
    question = replace(
        asked,
        wait=whole(data.get("wait", usual_wait), _CARDS),
        waited=whole(data.get("waited", NOT_SPOKEN), range(NOT_SPOKEN, _CARDS.stop)),
        hints=whole(data.get("hints", 2 * (shown is Shown.ANSWER)), range(3)),
        tries=tuple(whole(number, _CARDS) for number in data["tries"]),
        moved=whole(data.get("moved", 0), _CARDS),
        leaps=tuple(
            whole(number, range(SHOWN, _CARDS.stop)) for number in data.get("leaps", ())[:2]
        ),
        watched=data.get("watched") is True,
    )
    return replace(question, judging=question.is_over)


def _note(entry: list[Any], actions: int) -> Note:
    at, side, kind, topic, numbers = entry
    whole(len(numbers), _NOTE_SIZES[topic])
    checked = tuple(whole(n, _CARDS if topic == Topic.PAIR else _STEP_NUMBERS) for n in numbers)
    return Note(whole(at, range(actions + 1)), Side(side), NoteKind(kind), Topic(topic), checked)
