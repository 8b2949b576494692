"""The caption of a whole scene."""

from typing import assert_never

from tresteg.coach.remarks import Advice, Miss, News, Prompt, Remark
from tresteg.play.events import Slip
from tresteg.strategy.hint import Reason
from tresteg.views.captions import help, mistakes, news, prompts
from tresteg.views.captions.caption import Caption
from tresteg.views.question_words import question_text
from tresteg.views.scene import Scene


def caption_of(scene: Scene) -> Caption:
    if scene.question:
        for_computer = not scene.game.help_of(scene.side)
        return Caption(question_text(scene.t, scene.question, for_computer), ())
    assert scene.remark
    return _caption(scene.remark, scene)


def _caption(remark: Remark, scene: Scene) -> Caption:
    match kind := remark.kind:
        case Prompt():
            return prompts.prompt(kind, remark, scene)
        case News():
            return news.news(kind, remark, scene)
        case Miss():
            return mistakes.miss(kind, remark, scene)
        case Slip():
            return mistakes.slip(kind, scene)
        case Advice():
            return help.advice(kind, remark, scene)
        case Reason():
            return help.answer(kind, remark, scene)
        case _:
            assert_never(kind)
