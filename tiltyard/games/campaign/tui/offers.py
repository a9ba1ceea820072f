"""Choices that come with terms, as a list: they are too many and too long for buttons."""

import re
import textwrap
from collections.abc import Sequence

from textual.content import Content

from tiltyard.frontends.tui.paint import CURSOR, FAINT, pressing, styled
from tiltyard.games.campaign.text.choices import Offer
from tiltyard.games.duel.tui.field import fitted_to

_INDENT = 4
_LEAST_TERMS_WIDTH = 36


def safe_start(listed: Sequence[Offer]) -> int:
    """Where the cursor starts. For a stat that is the middle, since the ends are for experts."""
    if listed and listed[0].move.startswith(("strength", "agility")):
        return (len(listed) - 1) // 2
    ranks = [(bool(one.disabled_reason), one.is_risky, one.move == "flee") for one in listed]
    return ranks.index(min(ranks)) if ranks else 0


def rows(listed: Sequence[Offer], cursor: int, width: int, height: int) -> list[Content]:
    """All the terms if they fit; else a row for each, and the cursor's terms in full below."""
    column = max(len(one.label) for one in listed) + _INDENT + 2
    heads = [_head(one, index, index == cursor, column - 1) for index, one in enumerate(listed)]
    terms = [
        styled(one.terms, FAINT if one.disabled_reason else "$text-error" if one.is_risky else "")
        for one in listed
    ]
    width = min(width, max(column + max(map(len, terms)), _LEAST_TERMS_WIDTH + column))
    room = width - column
    blocks = [
        [
            (Content(" " * column) if n else head + " ") + row
            for n, row in enumerate(_wrapped(text, room))
        ]
        for head, text in zip(heads, terms, strict=True)
    ]
    below: list[Content] = []
    if room < _LEAST_TERMS_WIDTH or sum(map(len, blocks)) > height:
        blocks = [[head + " " + text] for head, text in zip(heads, terms, strict=True)]
        in_full = [_wrapped(styled(one.terms, "bold"), width - _INDENT) for one in listed]
        below = [row.pad_left(_INDENT) for row in in_full[cursor]]
        below += [Content()] * (max(map(len, in_full)) - len(below))  # so that the list stays put
        if len(blocks) + len(below) < height:
            below.insert(0, styled("─" * width, FAINT))
    drawn = (
        pressing(str(number), fitted_to(row.rstrip(), width))
        for number, block in enumerate(blocks, 1)
        for row in block
    )
    return [*drawn, *(fitted_to(row, width) for row in below)]


def _wrapped(terms: Content, width: int) -> list[Content]:
    """A figure stays on the row of its word."""
    glued = re.sub(r" (?=[+-]?\d|\w \d)", "\u00a0", terms.plain)
    rows, start = [], 0
    for row in textwrap.wrap(glued, max(width, 1), break_on_hyphens=False):
        start = glued.index(row, start)
        rows.append(terms[start : start + len(row)])
        start += len(row)
    return rows


def _head(offer: Offer, index: int, is_current: bool, width: int) -> Content:
    if is_current:
        return styled(f"▶ {index + 1} {offer.label}".ljust(width), CURSOR)
    number = styled(f"  {index + 1} ", FAINT if offer.disabled_reason else "bold $text-primary")
    return number + styled(
        offer.label.ljust(width - _INDENT), FAINT if offer.disabled_reason else "bold"
    )
