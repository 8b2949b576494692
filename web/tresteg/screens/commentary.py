"""What is heard when the table changes: a sound, speech, and the screen reader's account."""

from tresteg.coach.remarks import Miss, News, Prompt, RemarkKind, Tone
from tresteg.play.events import Played
from tresteg.rules import Draw, Move, Roll, Side
from tresteg.strategy.hint import Reason
from tresteg.ui.effects import Announce, Effect, Say, Sound, Tune
from tresteg.value import Value
from tresteg.views.captions.news import narration
from tresteg.views.captions.stage import caption_of
from tresteg.views.question_words import reading_of
from tresteg.views.scene import Mode, Scene

# Many children share the room, so after these turns a player is told only what is new to them.
SPOKEN_TURNS = 2

Heard = frozenset[tuple[Side, RemarkKind]]

_MOMENT_TUNES: dict[RemarkKind, Tune] = {
    **dict.fromkeys([News.BEGINS, News.TIE, News.COMPUTER_ROLLED], Tune.ROLL),
    **dict.fromkeys([News.STEP, News.SUM], Tune.HOP),
    News.CARD: Tune.CARD,
    News.PAIR: Tune.PAIR,
    News.EARNED: Tune.EARNED,
    News.HOME: Tune.JUMP,
}
_ACTION_TUNES: dict[type, Tune] = {Roll: Tune.ROLL, Move: Tune.HOP, Draw: Tune.CARD}


class Commentary(Value):
    effects: tuple[Effect, ...]
    heard: Heard


def _says_everything(scene: Scene, practising: bool) -> bool:
    return practising or bool(scene.question) or scene.game.within_turns(SPOKEN_TURNS)


def is_routine(scene: Scene, practising: bool) -> bool:
    return bool(scene.remark and scene.remark.is_routine) and not _says_everything(
        scene, practising
    )


def on(before: Scene, after: Scene, heard: Heard, practising: bool) -> Commentary:
    if after.waved > before.waved:
        told = after.t("{player} is playing now.", player=after.name(after.side))
        return Commentary((Say(told), Announce(told)), heard)
    played = after.game.history[len(before.game.history) :]
    kind, text = after.remark and after.remark.kind, caption_of(after).text
    if isinstance(kind, Prompt | Reason) or kind is None:
        is_new = text != caption_of(before).text
    else:  # The answer to a tap is given again for each tap, and a moment only once.
        same = (after.arrangement, after.remark) == (before.arrangement, before.remark)
        is_new = not (same and after.mode is Mode.WATCHING)

    is_new = is_new or after.points_out
    spoken = is_new and not is_routine(after, practising)
    if spoken and isinstance(kind, Prompt):
        spoken = _says_everything(after, practising) or (after.side, kind) not in heard
        heard |= {(after.side, kind)}
    spoken = spoken or after.points_out
    happened = _narration(before, after, played)
    reading = reading_of(after.t, after.question) if after.question else text
    tune = _tune(before, after, played)
    effects = (
        tune and Sound(tune),
        Say(text) if spoken else None,
        Announce(" ".join(filter(None, [*happened, reading]))) if is_new or happened else None,
    )
    return Commentary(tuple(filter(None, effects)), heard)


def _tune(before: Scene, after: Scene, played: tuple[Played, ...]) -> Tune | None:
    first = after.remark
    if first and isinstance(first.kind, News):
        return _MOMENT_TUNES.get(first.kind)
    if first and isinstance(first.kind, Miss):
        return None if first.tone is Tone.NOTE else Tune.NOT_YET
    if after.game.opening_die and not before.game.opening_die:
        return Tune.ROLL
    return _ACTION_TUNES.get(type(played[0].action)) if played else None


def _narration(before: Scene, after: Scene, played: tuple[Played, ...]) -> list[str]:
    t, opening_die = after.t, after.game.opening_die
    if len(after.game.history) < len(before.game.history):
        return [t("Undone.")]
    if opening_die and not before.game.opening_die:
        return [t("{player} rolled {dice}.", player=after.name(Side.YELLOW), dice=opening_die)]
    return [narration(action, after) for action in played]
