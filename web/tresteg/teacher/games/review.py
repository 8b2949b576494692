"""Stepping through a played game on the table, to talk about it."""

from tresteg.art.icons import icon
from tresteg.coach import moments
from tresteg.coach.remarks import News
from tresteg.message import Escape, Message
from tresteg.play.arrangement import Arrangement
from tresteg.play.game import Game
from tresteg.play.log import Note, NoteKind, Topic
from tresteg.rules import Draw, Side
from tresteg.teacher.parts import equation
from tresteg.ui.effects import Announce
from tresteg.ui.screen import Close, Screen, Send, Step
from tresteg.ui.world import World
from tresteg.value import replace
from tresteg.views.captions.caption import Caption
from tresteg.views.captions.news import narration
from tresteg.views.captions.pictures import mover
from tresteg.views.captions.stage import caption_of
from tresteg.views.nodes import Node
from tresteg.views.scene import Mode, Scene
from tresteg.views.table import table_view
from tresteg.views.widgets import tool
from tresteg.words import written_sum


class GoTo(Message):
    at: int


class Review(Screen[GoTo | Escape]):
    hears = (Escape,)
    game: Game
    at: int = 0  # How many actions have been played.

    def update(self, message: GoTo | Escape, world: World) -> Step:
        if isinstance(message, Escape):
            return self, Send(Close())
        later = replace(self, at=max(0, min(message.at, len(self.game.history))))
        return later, Announce(later._caption(later._scene(world)).text)

    def _scene(self, world: World) -> Scene:
        game = replace(self.game, question=None, opening_die=None)
        arrangement = game.history[self.at - 1].after if self.at else Arrangement(game.setup)
        side = arrangement.position.turn or Side.YELLOW
        return Scene(world.t, world.settings, game, arrangement, side, Mode.REVIEWING)

    def _caption(self, scene: Scene) -> Caption:
        """The last action, and then what was tried before the next one."""
        game, last = self.game, Caption("", (mover(scene),))
        if self.at:
            played = game.history[self.at - 1]
            last = replace(last, text=narration(played, scene))
            if moment := moments.of_action(played, by_computer=False):
                told = caption_of(replace(scene, remark=moment.remark))
                # The jump is too large a picture to share the stage with the cards.
                last = Caption(
                    told.text, (last if moment.remark.kind is News.HOME else told).picture
                )
        tried = dict.fromkeys(_retold(note, scene) for note in game.log if note.at == self.at)
        tried |= dict.fromkeys(self._answer(scene))
        where = scene.t("Action {number} of {total}.", number=self.at, total=len(game.history))
        return replace(last, text=" ".join(filter(None, [last.text, *tried, where])))

    def _answer(self, scene: Scene) -> list[str]:
        """The first try at the card that has just been turned up, if it was asked."""
        draws = [at for at, played in enumerate(self.game.history, 1) if played.action == Draw()]
        replies = iter(self.game.replies)
        reply = next(replies, None)
        for at in draws:
            mover = self.game.history[at - 1].after.position.mover
            if reply is None or reply.tried.family.part != mover.cards[-1]:
                continue
            if at == self.at:
                card, answer = reply.tried.family.part, reply.tried.answer
                told = (
                    (card, answer, mover.target)
                    if self.game.setup.rules.has_pairs
                    else (card, answer)
                )
                return [
                    scene.t(
                        "{player} answered [{terms}].",
                        player=scene.name(reply.side),
                        terms=equation(told),
                    )
                ]
            reply = next(replies, None)
        return []

    def view(self, world: World) -> Node:
        t, at, scene = world.t, self.at, self._scene(world)
        steps = (
            ("start", t("To the beginning"), "rewind", 0),
            ("previous", t("Previous action"), "previous", at - 1),
            ("next", t("Next action"), "next", at + 1),
            ("end", t("To the end"), "skip", len(self.game.history)),
        )
        tools = (
            tool(GoTo(to), label, icon(art), name, data_repeat=True)
            for name, label, art, to in steps
        )
        close = tool(Close(), t("Close"), icon("cross"))
        return table_view(scene, self._caption(scene), "review", close, tools)


def _retold(note: Note, scene: Scene) -> str:
    t, player, numbers = scene.t, scene.name(note.side), note.numbers
    if note.kind is not NoteKind.MISS:
        return t("{player} got help.", player=player)
    if note.topic is Topic.PAIR:
        return t("{player} tried the cards {a} and {b}.", player=player, a=numbers[0], b=numbers[1])
    if note.topic is Topic.SUM:
        return t(
            "{player} tried [{terms}] on a square with {number}.",
            player=player,
            terms=written_sum(numbers[:-1]),
            number=numbers[-1],
        )
    return ""
