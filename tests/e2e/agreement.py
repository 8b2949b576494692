"""Whether the screen shows the position that the saved record replays to."""

from tresteg.rules import Side

_SHOWN = """(side) => {
    const all = (selector) => [...document.querySelectorAll(`.things .${side} ${selector}`)];
    const numbers = (element) => element.textContent.match(/\\d+/g).slice(0, 2).map(Number);
    const pips = (die) => die.querySelectorAll("circle").length;
    return {
        active: all("fieldset").every((part) => part.parentNode.hasAttribute("data-active")),
        pieces: all(".piece").map((piece) => piece.dataset.place).sort(),
        cards: all(".card").map((card) => Number(card.querySelector("text").textContent)),
        pairs: all(".pair").map(numbers),
        pile: Number(all(".pile")[0].dataset.left),
        earned: 1 + all(".dice-card[data-earned]").length,
        dice: all("button.die:not([data-used])").map(pips).sort(),
    };
}"""


def assert_agrees(page, sitting):
    assert differences(page, sitting) == []


def differences(page, sitting):
    position, found = sitting.position, []
    for side in Side:
        player, active = position.player(side), sitting.actor is side
        dice = position.dice if active and not position.winner else None
        due = {
            "active": active,
            "pieces": sorted([*player.squares, *["start"] * player.start, *["goal"] * player.home]),
            "cards": list(player.cards),
            "pairs": [list(pair) for pair in player.pairs],
            "pile": len(player.pile),
            "earned": player.dice,
            "dice": sorted(dice or ()),
        }
        shown = page.evaluate(_SHOWN, side)
        found += [(side, part, shown[part], due[part]) for part in due if shown[part] != due[part]]
    return found
