"""Whether the screen shows the position that the saved record replays to, between moments."""

from tresteg.rules import Side

_SHOWN = """(side) => {
    const parts = `.page :is(.lane, .rack, .stage).${side}`;
    const all = (selector) => [...document.querySelectorAll(`${parts} ${selector}`)];
    const numbers = (element) => [...element.querySelectorAll("text")]
        .flatMap((text) => text.textContent.match(/\\d+/g) ?? []).map(Number);
    const pips = (die) => die.querySelectorAll(".die-face circle").length;
    return {
        active: Boolean(document.querySelector(`.page .stage.${side}`)),
        asked: all(".question").length > 0,
        pieces: all(".piece").map((piece) => piece.dataset.place).sort(),
        cards: all(".card").map((card) => numbers(card)[0]),
        pairs: all(".pair").map((pair) => numbers(pair).slice(0, 2)),
        pile: Number(all("button.pile")[0]?.getAttribute("aria-label").match(/\\d+/)[0]),
        earned: 1 + all(".dice-card[data-earned]").length,
        dice: all("button.die:not([data-used])").map(pips).sort(),
    };
}"""


def assert_agrees(page, game):
    found = differences(page, game)
    assert not found, found


def differences(page, game):
    position, found = game.position, []
    for side in Side:
        player, active = position.player(side), game.actor is side
        dice = position.dice if active else None
        due = {
            "active": active,
            "asked": active and bool(game.question),
            "pieces": sorted([*player.squares, *["start"] * player.start, *["goal"] * player.home]),
            "cards": list(player.cards),
            "pairs": [list(pair) for pair in player.pairs],
            "pile": len(player.pile),
            "earned": player.dice,
            "dice": sorted(dice or ()),
        }
        if game.question:  # It has the stage to itself, and the die it earns comes after it.
            due |= {"cards": [], "pairs": [], "dice": []}
            del due["earned"]
        if position.winner:  # Dice that were left over lie where they fell.
            del due["dice"]
        shown = page.evaluate(_SHOWN, side)
        found += [(side, part, shown[part], due[part]) for part in due if shown[part] != due[part]]
    return found
