"""The stage: whoever is in turn has it, with their dice and cards, or one moment fills it."""

from collections.abc import Iterator

from tresteg.art import cards
from tresteg.art.dice import die, unrolled_die
from tresteg.art.icons import icon
from tresteg.art.pieces import sparks
from tresteg.coach.remarks import Tone
from tresteg.message import Hurry
from tresteg.play.messages import Done, PickCard, PickDie, Sign, TakeCard, TapPicture, Throw
from tresteg.rules import Side
from tresteg.views.captions.caption import Caption, Staging
from tresteg.views.nodes import Child, Node, h
from tresteg.views.question import question_view
from tresteg.views.question_words import question_tone
from tresteg.views.scene import Mode, Scene
from tresteg.views.widgets import flag, pictures, tool
from tresteg.words import Words

LONG_CAPTION = 44  # Characters that fit on one line.


def stage_frame(
    t: Words, side: Side, text: str, tone: Tone, watching: bool, corner: Child, *content: Child
) -> Node:
    """The stage's border and caption, around whatever is on it."""
    hurry = tool(Hurry(), t("Go on"), icon("skip"), data_repeat=True, data_focus="now")
    caption = h(
        "p",
        text,
        dir=t.direction,
        tabindex=-1,
        data_caption=True,
        data_long=len(text) > LONG_CAPTION,
    )
    return h(
        f"section.stage.{side}",
        h("div.message", caption, hurry if watching else corner),
        content,
        tap=Hurry() if watching else None,
        data_cover=watching,
        data_tone=tone,
        aria_label=t("The stage"),
    )


def tone_of(scene: Scene) -> Tone:
    if scene.question:
        return question_tone(scene.question)
    return scene.remark.tone if scene.remark else Tone.PROMPT


def stage(scene: Scene, caption: Caption, corner: Child) -> Node:
    side, tone = scene.side, tone_of(scene)
    content: Child
    if scene.question:
        asker = h("span.asker", scene.figure(side).face)
        child, deck = scene.figure(scene.game.asked), scene.open_cards(side)
        content = asker, question_view(scene.t, scene.question, deck, child, child.side is not side)
    elif caption.staging:
        rays = tone is Tone.GOOD and caption.staging is not Staging.JUMP
        cheer = rays and pictures(sparks(), kind="cheer")
        selector = f"div.moment.{caption.staging}-moment"
        content = h(selector, _shown(caption), cheer, key=len(scene.game.history))
    else:
        held = len(scene.arrangement.position.player(side).cards)
        content = h(
            "fieldset.things",
            h(
                "div.telling",
                h("span.teller", scene.figure(side).face),
                _due_card(scene) or _bubble(scene, caption),
            ),
            _tray(scene),
            h("div.cards", _cards(scene), style=f"--held:{held}"),
            disabled=not scene.usable(side),
            aria_label=scene.t("{player}: cards and dice", player=scene.name(side)),
        )
    watching = scene.mode is Mode.WATCHING
    return stage_frame(scene.t, side, caption.text, tone, watching, corner, content)


def _shown(caption: Caption) -> Child:
    amount = bool(caption.amount) and pictures(caption.amount, kind="amounts")
    return pictures(caption.picture, kind="equation"), amount


def _bubble(scene: Scene, caption: Caption) -> Node:
    """The picture lies in a speech bubble, so that it is not taken for the things themselves."""
    tap = TapPicture() if scene.usable(scene.side) else None
    return h("div.show", _shown(caption), tap=tap)


def _due_card(scene: Scene) -> Node | None:
    position, side = scene.arrangement.position, scene.side
    if not position.card_due or scene.mode is not Mode.PLAYING:
        return None
    label = scene.t("Pile, {number} left", number=len(position.mover.pile))
    pile = scene.target(side, "pile", TakeCard(), label, cards.back(side), data_focus="now")
    return h("div.show.due", pile)


def _tray(scene: Scene) -> Node:
    position, side, t = scene.arrangement.position, scene.side, scene.t
    if position.turn is None:
        return h("div.tray.opening", (_opening_die(scene, roller) for roller in Side))
    if position.dice is None:
        return h("div.tray", not position.winner and _roll(scene, position.mover.dice))
    summing = position.rules.has_sums and len(position.dice) > 1
    passing = icon("check"), h("span", t("Done"))
    focus = scene.hand == Done() and "now"
    return h(
        "div.tray",
        h("div.dice", _rolled(scene, summing)),
        summing and h("div.signs", _sign(scene, 1), _sign(scene, -1)),
        scene.target(side, "done", Done(), t("Done"), passing, data_focus=focus),
    )


def _roll(scene: Scene, count: int) -> Node:
    label = scene.t.plural("Roll the die", "Roll {number} dice", count)
    dice = [unrolled_die()] * count
    return scene.target(scene.side, "roll", Throw(), label, dice, data_focus="now")


def _opening_die(scene: Scene, side: Side) -> Node:
    """Each side rolls nearest its own lane."""
    face = scene.game.opening_die
    if side is scene.side:
        return _roll(scene, 1)
    if not face:
        return h("div.die")
    return h(
        "div.die", die(face), key=face, role="img", aria_label=scene.t("Die {number}", number=face)
    )


def _rolled(scene: Scene, summing: bool) -> Iterator[Child]:
    """Where no sum can be made, a die that is touched binds nobody, and so is not lifted."""
    for place, rolled in enumerate(scene.arrangement.dice):
        t, face, used = scene.t, rolled.face, rolled.used
        yield scene.target(
            scene.side,
            "die",
            PickDie(place),
            t("Die {number}, used", number=face) if used else t("Die {number}", number=face),
            die(face),
            key=place,
            id=f"die-{place}",
            data_drag=not used and f"die-{place}",
            aria_pressed=flag(place in scene.selection.places and summing),
            data_used=used,
        )


def _sign(scene: Scene, sign: int) -> Node:
    label, name = (scene.t("plus"), "plus") if sign > 0 else (scene.t("minus"), "minus")
    pressed = flag(scene.selection.sign == sign)
    return scene.target(scene.side, "sign", Sign(sign), label, icon(name), aria_pressed=pressed)


def _cards(scene: Scene) -> Iterator[Child]:
    deck = scene.open_cards(scene.side)
    for place, number in enumerate(scene.arrangement.position.player(scene.side).cards):
        label, wanted = (
            scene.t("Number card {number}", number=number),
            scene.wanted(scene.side, number),
        )
        if wanted is not None:
            label = scene.t(
                "Number card {number}, which wants {other}", number=number, other=wanted
            )
            label += f": {number} + {wanted}"  # A name holds what is written, for voice control.
        yield scene.target(
            scene.side,
            "card",
            PickCard(place),
            label,
            cards.card(deck, number),
            wanted is not None and cards.wanted(wanted),
            key=number,
            id=f"card-{place}",
            data_drag=f"card-{place}",
            aria_pressed=flag(scene.selection.card == place),
        )
