"""Finds a new puzzle: it deals moves and tells, and picks the healths that leave one answer."""

from collections.abc import Iterable
from random import Random

from tiltyard.core.chance import draw
from tiltyard.games.puzzle.rules.puzzle import Line, Puzzle, is_ended, lines, played, winning_lines
from tiltyard.games.saga.rules import rounds
from tiltyard.games.saga.rules.content import BASIC_MOVES, Content
from tiltyard.games.saga.rules.effects import Effects

_ROUNDS = 4
_PLENTY = 60  # With so much health, nobody falls before the tells run out.


def found(content: Content, rng: Random) -> Puzzle:
    """The answer takes every round, needs a technique, and is not what greed would play."""
    while True:
        dealt = _dealt(content, rng)
        terms = dealt.terms(content)
        ends = [end.health for _line, end in lines(terms, dealt.start(terms))]
        for mine in range(draw({3: 1, 5: 1, 7: 1}, rng), 13):
            his = max((_PLENTY - his for own, his in ends if _PLENTY - own < mine), default=0)
            puzzle = dealt._replace(health=(mine, his))
            is_alone = (
                sum(_PLENTY - own < mine and _PLENTY - left == his for own, left in ends) == 1
            )
            if his >= 8 and is_alone and _is_good(puzzle, content):
                return puzzle


def _dealt(content: Content, rng: Random) -> Puzzle:
    def one_of(names: Iterable[str]) -> str:
        return draw(dict.fromkeys(names, 1), rng)

    rival = one_of(content.rivals)
    first = one_of(content.techniques)
    second = one_of([name for name in content.techniques if name != first])
    habit = content.rivals[rival].habit
    tells = tuple(one_of(habit[step % len(habit)]) for step in range(_ROUNDS))
    knight = Effects(strike=draw({2: 1, 3: 1, 4: 1}, rng), stamina=draw({1: 1, 2: 2}, rng))
    foe = Effects(strike=draw({3: 1, 4: 1}, rng), stamina=2, recovery=2, pierce=1)
    return Puzzle(rival, (_PLENTY, _PLENTY), (*BASIC_MOVES, first, second), tells, knight, foe)


def _is_good(puzzle: Puzzle, content: Content) -> bool:
    answer, *others = winning_lines(puzzle, content) or [()]
    is_rich = len(answer) == _ROUNDS and len(set(answer)) > 2 and not set(answer) <= {*BASIC_MOVES}
    return is_rich and not others and answer != _greedy(puzzle, content)


def _greedy(puzzle: Puzzle, content: Content) -> Line:
    """The line that gains the most health on the rival in each round."""
    terms, line = puzzle.terms(content), []
    duel = puzzle.start(terms)
    while not is_ended(terms, duel):
        after = {move: played(terms, duel, move)[0] for move in rounds.choices(terms, duel)}
        move, duel = max(after.items(), key=lambda pair: pair[1].health[0] - pair[1].health[1])
        line.append(move)
    return tuple(line)
