"""Choices that come with terms, as a list: they are too many and too long for buttons."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.content import Content

from tiltyard.games.campaign import road
from tiltyard.games.campaign.run import Run
from tiltyard.text.campaign import choices
from tiltyard.text.tui import campaign as words
from tiltyard.tui.duel.lists import fitted_to
from tiltyard.tui.paint import CURSOR, FAINT, pressing, styled, wrapped

_INDENT = 4
_LEAST_TERMS_WIDTH = 36


class Offer(NamedTuple):
    move: str
    label: str
    terms: str
    is_open: bool = True
    is_deadly: bool = False


def offers(run: Run, moves: Sequence[str]) -> list[Offer]:
    """A ware that he cannot afford is listed too, so that he can see what he is missing."""
    wares = [f"buy {name}" for name in run.stock if run.phase == "town"]
    listed = []
    for move in dict.fromkeys([*wares, *moves]):
        label, terms = choices.label(run, move)
        is_open = move in moves
        verb, _space, name = move.partition(" ")
        is_deadly = verb == "fight" and road.forecast(run, name).is_fatal(run.lives)
        terms = terms if is_open else words.too_dear(terms)
        listed.append(Offer(move, label, terms, is_open, is_deadly))
    return listed


def rows(listed: Sequence[Offer], cursor: int, width: int, height: int) -> list[Content]:
    """All the terms if they fit; else a row for each, and the cursor's terms in full below."""
    column = max(len(one.label) for one in listed) + _INDENT + 2
    heads = [_head(one, index, index == cursor, column - 1) for index, one in enumerate(listed)]
    terms = [
        styled(one.terms, "$text-error" if one.is_deadly else "" if one.is_open else FAINT)
        for one in listed
    ]
    width = min(width, max(column + max(map(len, terms)), _LEAST_TERMS_WIDTH + column))
    room = width - column
    blocks = [
        [
            (Content(" " * column) if n else head + " ") + row
            for n, row in enumerate(wrapped([text], room))
        ]
        for head, text in zip(heads, terms, strict=True)
    ]
    below: list[Content] = []
    if room < _LEAST_TERMS_WIDTH or sum(map(len, blocks)) > height:
        blocks = [[head + " " + text] for head, text in zip(heads, terms, strict=True)]
        in_full = [wrapped([styled(one.terms, "bold")], width - _INDENT) for one in listed]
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


def _head(offer: Offer, index: int, is_current: bool, width: int) -> Content:
    if is_current:
        return styled(f"▶ {index + 1} {offer.label}".ljust(width), CURSOR)
    number = styled(f"  {index + 1} ", "bold $text-primary" if offer.is_open else FAINT)
    return number + styled(offer.label.ljust(width - _INDENT), "bold" if offer.is_open else FAINT)
