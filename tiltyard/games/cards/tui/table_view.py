"""What lies on the cloth. The cloth is dark in both themes, so its inks are fixed."""

from collections.abc import Sequence

from textual.content import Content

from tiltyard.frontends.tui.paint import centred, pressing, styled
from tiltyard.frontends.tui.sprites import Sprite, fitted
from tiltyard.games.cards import art
from tiltyard.games.cards.presenter import Shown
from tiltyard.games.cards.rules.deck import HAND_SIZE
from tiltyard.games.cards.rules.parameters import CardsRules
from tiltyard.games.cards.text import screen as words
from tiltyard.games.cards.text.words import card, chips
from tiltyard.games.cards.tui.bet import Bet

GOLD, DIM = "bold #f0c75e", "#b4c2b4"
NOTCH = "notch "  # with an amount after it, the key that a click on the slider presses
_TALL_CARD, _LOW_CARD = 7, 5  # in rows
Rows = list[Content]


def hand(shown: Shown, width: int, height: int) -> Rows:
    """The player's cards, then those lost to ties; above them the rival's backs, if they fit."""
    slot, table, columns = min(width // HAND_SIZE, 38), shown.table, []
    room = max(height * 3 // 5, min(height - 2, _TALL_CARD), min(height - 1, _LOW_CARD))
    for index, kind in enumerate(shown.hand + table.tied):
        picture = art.card(kind if index < shown.dealt else art.BACK, room >= _TALL_CARD)
        captions = [Content(), Content()]
        if index >= len(shown.hand):
            picture, captions[0] = art.dimmed(picture), styled(words.labels()["tied"], DIM)
        elif index < shown.dealt:
            name = styled(f"{index + 1} ", GOLD) + styled(card(kind), "bold")
            captions = [name, styled(words.beats(kind, table.reversed), DIM)]
        column = _column([*fitted(picture, slot - 2, room), *captions][:height], slot)
        is_held = index < len(shown.hand)
        columns.append([pressing(str(index + 1), row) for row in column] if is_held else column)
    rows = _side_by_side(columns)
    spare = height - len(rows)
    back = art.card(art.BACK) if spare > _TALL_CARD else art.LITTLE_BACK
    backs = fitted(_repeated(back, len(shown.hand)), width, min(spare, len(back) // 2))
    spare -= len(backs)
    pot = fitted(art.CHIPS, width, 3) if spare >= 5 else []
    gap = [Content()] * min((spare - len(pot)) // 2 or spare, 2)
    return [*backs, *gap, *pot, *(gap if pot else ()), *rows]


def showdown(shown: Shown, width: int, height: int) -> Rows:
    assert shown.showdown
    (mine, theirs), sign = shown.showdown
    labels, is_open = words.labels(), shown.flip == 1
    slot, room = min((width - 7) // 2, 38), height - (3 if height > _TALL_CARD + 2 else 1)
    is_tall = room >= _TALL_CARD
    turning = art.turned(art.card(theirs if shown.flip > 0 else art.BACK, is_tall), abs(shown.flip))
    sides = (
        (turning, labels["rival"], card(theirs) if is_open else "?", sign < 0),
        (art.card(mine, is_tall), labels["you"], card(mine), sign > 0),
    )
    left, right = (
        _column(
            [
                *fitted(picture, slot, room),
                styled(f"{who}: {name}", GOLD if has_won and is_open else ""),
            ],
            slot,
        )
        for picture, who, name, has_won in sides
    )
    mark = "=<>"[sign] if is_open else str(shown.countdown or "")
    between = [styled(mark if n == (len(left) - 1) // 2 else "", GOLD) for n in range(len(left))]
    rows = _side_by_side([left, _column(between, 7), right])
    verdict = styled(words.verdict(sign) if is_open else "", GOLD)
    return [*rows, Content(), verdict] if height - len(rows) >= 2 else rows


def betting(bet: Bet, rules: CardsRules, width: int, height: int) -> Rows:
    length, span = min(width - 2 * len(str(bet.high)) - 4, 60), bet.high - bet.low
    knob = round((bet.amount - bet.low) / max(span, 1) * (length - 1)) if bet.is_allowed else -1
    slider = Content("").join(
        pressing(
            f"{NOTCH}{bet.low + round(span * n / (length - 1))}",
            styled("█" if n == knob else "━" if n < knob else "─", GOLD if n <= knob else DIM),
        )
        for n in range(length)
    )
    rows = [
        styled(f" {words.your_bet(chips(rules, bet.amount))} ", f"{GOLD} reverse"),
        Content(f"{bet.low} ") + slider + f" {bet.high}",
        styled(words.bet_range(bet.low, bet.high), DIM),
    ]
    if height >= 7:
        rows.insert(1, Content())
    return _under(art.CHIPS, rows, width - 2, min(height, 12))


def notice(picture: Sprite, headline: str, width: int, height: int) -> Rows:
    return _under(picture, [styled(headline, GOLD)], width, min(height, 18))


def three_kinds(width: int, height: int) -> Rows:
    """The table at rest shows what beats what."""
    slot, room = min(width // HAND_SIZE, 38), height - 1
    return _side_by_side(
        [
            _column(
                [
                    *fitted(art.card(kind, room >= _TALL_CARD), slot - 2, room),
                    styled(card(kind), "bold"),
                    styled(words.beats(kind, False), DIM),
                ][:height],
                slot,
            )
            for kind in "RSP"
        ]
    )


def _under(picture: Sprite, rows: Rows, width: int, height: int) -> Rows:
    drawn = fitted(picture, width, max(height - len(rows) - 1, 0))
    return [*drawn, Content(), *rows] if drawn else rows


def _repeated(picture: Sprite, times: int) -> Sprite:
    return tuple("..".join([row] * times) for row in picture)


def _column(rows: Rows, width: int) -> Rows:
    middled = (centred(row, width) for row in rows)
    return [row.pad_right(max(width - row.cell_length, 0)) for row in middled]


def _side_by_side(columns: Sequence[Rows]) -> Rows:
    return [Content("").join(cells) for cells in zip(*columns, strict=True)]
