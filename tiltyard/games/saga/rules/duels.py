"""The terms on which the knight meets a rival: their healths, and their moves."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from tiltyard.games.saga.rules.content import Content, Rival, Technique
from tiltyard.games.saga.rules.effects import Effects
from tiltyard.games.saga.rules.moves import MOST_HEALTH, Fighter, basic_moves, fighter, within
from tiltyard.games.saga.rules.rounds import DuelState, Terms
from tiltyard.games.saga.rules.run import Run, with_stats

MOST_LEAD = 35  # Speed never makes a clash safe: the quicker side wins at most 85 in 100.


def terms_of(run: Run, name: str) -> Terms:
    moves = tuple(knights_moves(run))
    return _terms(run.content, name, run.effects, _rival_effects(run, name), moves)


def knights_moves(run: Run) -> list[str]:
    """An item's technique replaces the basic move that it is like. Learnt ones come after."""
    items, techniques = run.content.items, run.content.techniques
    carried = (items[name].technique for name in run.kit if items[name].technique)
    replaced = {techniques[name].like: name for name in carried}
    return list(
        dict.fromkeys([*({one: one for one in basic_moves()} | replaced).values(), *run.learnt])
    )


def lesson(run: Run, name: str) -> str:
    """The technique that beating this rival teaches, unless the knight has it already."""
    taught = run.content.rival(name).teaches
    return "" if taught in knights_moves(run) else taught


def knight_health(run: Run, lives: int) -> int:
    return within(run.effects.health + lives // run.content.rules.lives_per_health, MOST_HEALTH)


def rival_health(run: Run, name: str) -> int:
    mine = run.effects
    return within(_rival_effects(run, name).health + mine.rival_health - mine.charge, MOST_HEALTH)


def start(run: Run, name: str) -> DuelState:
    return terms_of(run, name).start((knight_health(run, run.lives), rival_health(run, name)))


def rivals_moves(rival: Rival) -> list[str]:
    used = (name for habit in (rival.habit, rival.cornered) for entry in habit for name in entry)
    return list(dict.fromkeys([*basic_moves(), *used, *rival.feints.values()]))


def named(content: Content, moves: Iterable[str]) -> Mapping[str, Technique]:
    known = basic_moves() | dict(content.techniques)
    return {name: known[name] for name in moves}


def _rival_effects(run: Run, name: str) -> Effects:
    is_champion = name in run.content.champions
    chapter = len(run.content.chapters) - 1 if is_champion else run.chapter
    return _grown(run.content, name, run.rung, chapter)


@lru_cache(maxsize=256)
def _grown(content: Content, name: str, rung: int, chapter: int) -> Effects:
    """The rungs add to any rival, and the chapter to any but a champion."""
    parts = [one.rivals.times(chapter + 1) for one in list(content.rungs.values())[:rung]]
    if name not in content.champions:
        parts.append(list(content.chapters.values())[chapter].rivals)
    return with_stats(content, content.rival(name).effects, *parts)


@lru_cache(maxsize=4096)
def _terms(
    content: Content, name: str, mine: Effects, his: Effects, moves: tuple[str, ...]
) -> Terms:
    rival, lead = content.rival(name), within(mine.speed - his.speed, MOST_LEAD, -MOST_LEAD)
    return Terms(
        _fighter(content, mine, moves, his.wall, lead),
        _fighter(content, his, tuple(rivals_moves(rival)), mine.wall, -lead),
        (rival.habit, rival.cornered or rival.habit),
        rival.in_turn,
        tuple(rival.feints.items()),
        within(rival.honesty + mine.insight, 100, 50),
        lead,
        (within(mine.turnips + his.heckle, 9, 0), within(his.turnips + mine.heckle, 9)),
        content.rules.cornered,
    )


@lru_cache(maxsize=512)
def _fighter(
    content: Content, own: Effects, moves: tuple[str, ...], wall: int, lead: int
) -> Fighter:
    quicker = within(lead + own.half_speed, MOST_LEAD, -MOST_LEAD) - lead
    return fighter(own, named(content, moves), wall, quicker)
