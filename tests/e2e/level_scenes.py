"""Every screen that differs from level to level, each in its fullest state."""

import time
from functools import cache

from tests import in_play as at
from tests.classroom import id_of, listed, played, school_class
from tests.in_play import game_after, turns
from tests.positions import game
from tresteg.learn.animals import Animal
from tresteg.learn.family import Form
from tresteg.learn.path import Level
from tresteg.learn.question import Question, Task
from tresteg.learn.thresholds import DAY
from tresteg.play.log import Reply
from tresteg.play.relay import Relay
from tresteg.play.seats import Entrant
from tresteg.rules import Player, Side
from tresteg.saves.formats import game as save
from tresteg.school.facts import NO_CLASS
from tresteg.value import replace

ANIMALS = "fox", "panda"


@cache
def champions():
    """The device's own class, where the two have won the cup of every level."""
    now = int(time.time())

    def known(level):
        asked = [(f, form) for f in level.families for form in level.row.forms if form.is_judged]
        if level is Level.HUNDRED:
            asked = [(f, Form.FRIEND) for group in level.groups for f in group.families[:2]]
        return [(each, None, 0, form) for f, form in asked for each in (f, f.swapped)]

    rounds = (
        played(animal, now - days * DAY + 60 * level.place, known(level), level)
        for animal in ANIMALS
        for level in Level
        for days in (9, 6, 3)
    )
    return school_class(*listed(ANIMALS), *rounds, class_id=NO_CLASS)


def relay_at(level):
    """Just begun by two who are new to the level."""
    two = tuple(Entrant(animal=Animal(a), level=Level(level), pupil=id_of(a)) for a in ANIMALS)
    made = school_class(*listed(ANIMALS), class_id=NO_CLASS)
    # The first screen offers what was begun last, so relays and games share a clock.
    return Relay.begun(two, False, made, game_after("A", []).started)


def asking(level, family, form, guests=False):
    relay, question = relay_at(level), Question(family, form, Level(level), 5)
    lineup = (Entrant(level=Level(level)),) * 2 if guests else relay.lineup
    return replace(relay, lineup=lineup, asides=(), question=question)


def hiding(level):
    relay = relay_at(level)
    aside = next(aside for aside in relay.asides if aside.task is Task.HIDING)
    relay = replace(relay, asides=(replace(aside, after=0),), question=None)
    return relay.asking_next(champions(), relay.started // 1000)


def last_leg(level):
    """With the class of `champions`, its jump wins both runners every medal and the cup."""
    relay = replace(relay_at(level), asides=())
    question = Question(Level(level).row.first, Level(level).row.forms[0], Level(level), 5)
    replies = (Reply(side, question.first_try(question.solution)) for side in relay.turns[:-1])
    return replace(relay, replies=tuple(replies), question=question)


def card_due(rules="A", level="10", **more):
    """Yellow's second card is the friend of the first."""
    actions = turns(*at.ONE_CARD, "roll 3 6, move a2 b3 3")
    return game_after(rules, actions, levels=(level, level), animals=ANIMALS, **more)


def all_but_won_at(level):
    """The recorded game under A, with the level's cards in place of the author's."""
    record, dealt = game("A"), at.dealt(level)
    recorded = save.from_json(record | {"sitting": save.to_json(card_due())["sitting"]})
    own = sorted(dealt.pile)

    def with_own_cards(player):
        places = {card: [card - 1 + (card > 5)] for card in player.pile} | {5: [4, 5]}
        pile = tuple(own[places[card].pop()] for card in player.pile)
        return Player(pile, target=dealt.target)

    def with_own_pair(action):
        if not action.startswith(("pair", "home")):
            return action
        *words, low, _ = action.split()
        return " ".join([*words, str(own[int(low) - 1]), str(own[-int(low)])])

    yellow, red = (with_own_cards(recorded.setup.player(side)) for side in Side)
    begun = card_due(level=level)
    begun = replace(begun, setup=recorded.setup._replace(yellow=yellow, red=red), history=())
    actions = [with_own_pair(action) for action in record["actions"][:-1]]
    return save.from_json(save.to_json(begun) | {"actions": actions})


def _wrong(question):
    """The largest that can be given, which draws the most."""
    numbers = question.choices or range(100)
    return [n for n in numbers if n != question.wanted and n not in question.tries][-1]


def _helped(player, asked):
    """From a question to its right answer, by way of all its help. `asked` reads the question."""
    yield "asked"
    player.answer(_wrong(asked()))
    yield "missed"
    player.tap("hurry")
    for leap in ("hop", "step") if asked().phases else ():
        yield leap
        player.answer(asked().wanted)
        yield f"{leap}-landed"
        player.tap("hurry")
    yield "jump" if asked().phases else "way-to-see"
    player.tap("help")
    yield "answer-shown"
    player.answer(asked().wanted)
    yield "right"


def questions(player, level):
    """The widest row of numerals comes with the largest whole, and the most to draw too."""
    family = max(level.families, key=lambda f: (f.whole, f.other))
    for form in level.row.forms:
        relay = asking(level, family.swapped if form is Form.COUNT else family, form)
        player.load_relay(relay)
        for state in _helped(player, lambda: player.question):
            yield f"{form.name.lower()}-{state}"
        player.load_relay(replace(relay, question=replace(relay.question, waited=5)))
        yield f"{form.name.lower()}-after-the-wait"


def asides(player, level):
    player.load_relay(relay_at(level))
    yield "opening"
    player.load_relay(hiding(level))
    player.tap("frames", "frames")
    yield "hiding"
    player.tap("hidden")
    yield "naming"


def table(player, level):
    player.load(card_due(level=level))
    player.tap("pile")
    for state in _helped(player, lambda: player.game.question):
        yield f"card-{state}"
    player.hurry()
    player.tap("card 0")
    yield "cards"
    player.tap("card 1")
    yield "pair"


def finish(player, level):
    player.load(all_but_won_at(level))
    player.play_action()
    player.hurry()
    yield "podium"
    player.load_relay(last_leg(level))
    player.run_relay()
    yield "landing"
    player.tap("hurry")
    yield "cup"
    player.hurry()
    yield "landing-after-the-cups"
    player.tap("map")
    yield "map"
    player.tap("close")


PARTS = questions, asides, table, finish


def level_scenes(player, visits):
    """`visits` are pairs of a level and one of PARTS."""
    player.store_class(champions())
    for level, part in visits:
        for state in part(player, Level(level)):
            yield f"level-{level}-{state}"
