"""What surrounds the cloth: the rival, the stacks and the pot, and the ending."""

from itertools import zip_longest

from textual.content import Content

from tiltyard.frontends.tui.paint import bar, centred, stacked, styled, wrapped
from tiltyard.frontends.tui.sprites import Sprite, fitted
from tiltyard.games.cards.rules.parameters import CardsRules
from tiltyard.games.cards.rules.state import PLAYER, RIVAL, TableState
from tiltyard.games.cards.text import screen as words
from tiltyard.games.cards.text.words import chips
from tiltyard.i18n.lines import Line, Lines


def speaker(portrait: Sprite, speech: Line, width: int, height: int) -> Content:
    """Where there is little room the portrait loses its shoulders, and then gives way."""
    said = wrapped([speech], width)
    room = height - len(said)
    if room >= len(portrait) // 2:
        face = fitted(portrait, width, max(room - 2, len(portrait) // 2))
    else:
        face = fitted(portrait[: 2 * room], width, room) if room >= 4 else []
    gap = [Content()] if face and len(face) < room else []
    return stacked(centred(row, width) for row in (*face, *gap, *said))


def stacks(rules: CardsRules, table: TableState, width: int) -> Content:
    """The rival's stack is under the portrait, and the player's is beyond the pot."""
    labels, slot = words.labels(), (width - 4) // 3
    heaps = (
        ("rival", table.chips[RIVAL], "$accent"),
        ("pot", 2 * table.stake, "$primary"),
        ("you", table.chips[PLAYER], "$success"),
    )
    bars, sums = [], []
    for name, count, style in heaps:
        share, amount = count / (2 * rules.chips), chips(rules, count)
        if name == "pot" and table.in_super:
            share, amount = 1, words.super_pot(rules)
        label = styled(f"{labels[name]} ", "bold")
        bars.append(label + bar(share, slot - label.cell_length, style))
        sums.append(Content(amount.ljust(slot)))
    return stacked(Content("  ").join(row) for row in (bars, sums))


def ending(picture: Sprite, epilogue: Lines, width: int, height: int) -> Content:
    art = fitted(picture, width * 4 // 9, height)
    wide = art[0].cell_length if art else 0
    room = min(width - wide - 3, 56)
    text = wrapped([part for line in epilogue for part in (Line(), line)][1:], room)
    above = (len(art) - len(text)) // 2
    blank = Content(" " * wide)
    pairs = zip_longest([blank] * -above + art, [Content()] * above + text, fillvalue=blank)
    margin = (width - wide - 3 - room) // 2
    return stacked((left + "   " + right).rstrip().pad_left(margin) for left, right in pairs)
