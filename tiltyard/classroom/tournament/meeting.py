"""The fights between two students, with limits that end them soon whatever their bots do."""

from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack, closing
from random import Random
from typing import Literal, NamedTuple

from tiltyard.bots.handed_in import HandedIn, ReadyBot
from tiltyard.core.chance import dice
from tiltyard.core.errors import Forfeit, Refusal
from tiltyard.games.duel.bots import BotStrategy, strategy_of
from tiltyard.games.duel.rules.game import Duel, fight_moves
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.games.duel.rules.strategies import STRATEGIES, Strategy

STAND_OFF = 100  # rounds in a row without a wound, after which the fight is drawn
CLOCK = (5, 0.02)  # a bot's seconds for a meeting, and for each move in it
RESTART_SECONDS = 5
_ATTEMPTS = 10
Ending = Literal["knockout", "time", "stand-off", "forfeit"]


class Entrant(NamedTuple):
    build: Build
    bot: ReadyBot | str  # A string is the name of a built-in strategy.


class Verdict(NamedTuple):
    winner: int | None  # 0 or 1, by the meeting's order
    ending: Ending


class Fight(NamedTuple):
    verdict: Verdict
    first: int  # the one who had the first seat
    moves: tuple[str, ...]
    cause: Refusal | None  # of a forfeit


class Meeting(NamedTuple):
    verdicts: Counter[Verdict]
    causes: dict[int, Refusal]  # of each side's first forfeit
    shown: Fight | None  # the first fight of the commonest kind


def try_out(rules: DuelRules, build: Build, handed_in: HandedIn) -> ReadyBot | Refusal:
    """Gets a bot ready, or says why it is out: it does not start, or it fails its trial fights."""
    try:
        bot = handed_in.prepare()
        # A bot is started for each foe, so only its first start may be slow.
        for seconds in (None, RESTART_SECONDS):
            _trial(Duel(rules, (build, build)), strategy_of(bot.start(0, CLOCK, seconds)))
    except Refusal as cause:
        return handed_in.explained(cause)
    return bot


def _trial(duel: Duel, bot: BotStrategy) -> None:
    """Raises Forfeit if the bot hangs or dies, or fails at its first move time after time."""
    with closing(bot):
        for attempt in range(_ATTEMPTS):
            fight = _fight(duel, [bot, STRATEGIES["random"]], 0, dice(0, "trial", attempt))
            if fight.moves:
                break
        if cause := bot.bot.lost or (None if fight.moves else fight.cause):
            raise cause


def meet(rules: DuelRules, two: Sequence[Entrant], fights: int, seed: int) -> Meeting:
    """Plays `fights` in each seating. Each bot is loaded once, so it may learn its foe."""
    one, other = (entrant.build for entrant in two)
    duels = (Duel(rules, (one, other)), Duel(rules, (other, one)))
    verdicts, causes, samples = Counter[Verdict](), dict[int, Refusal](), dict[Verdict, Fight]()
    with ExitStack() as running:
        seatings: tuple[list[Strategy], ...] = ([], [])
        for side, (_build, bot) in enumerate(two):
            if isinstance(bot, str):
                in_each = [_built_in(bot, duel) for duel in duels]
            else:
                try:
                    started = strategy_of(bot.start(seed + side, CLOCK))
                except Refusal as cause:  # The bot started for its trial, but fails now.
                    lost = Counter({Verdict(1 - side, "forfeit"): 2 * fights})
                    return Meeting(lost, {side: cause}, None)
                in_each = [running.enter_context(closing(started))] * 2
            seatings[0].append(in_each[0])
            seatings[1].insert(0, in_each[1])
        for number in range(2 * fights):
            first = number % 2
            fight = _fight(duels[first], seatings[first], first, dice(seed, "fight", number))
            verdicts[fight.verdict] += 1
            samples.setdefault(fight.verdict, fight)
            if fight.cause:
                causes.setdefault(0 if fight.verdict.winner else 1, fight.cause)
    return Meeting(verdicts, causes, samples[verdicts.most_common(1)[0][0]])


def _built_in(name: str, duel: Duel) -> Strategy:
    if name in STRATEGIES:
        return STRATEGIES[name]
    # The solver is large, so a worker loads it only for a class that has the perfect strategy.
    from tiltyard.games.duel.solver.policies import strategy_for

    return strategy_for(duel, name)


def _fight(duel: Duel, players: Sequence[Strategy], first: int, rng: Random) -> Fight:
    state = wounded = duel.start()
    moves: list[str] = []
    try:
        for move, state in fight_moves(duel, players, rng):
            moves.append(move)
            if state.health != wounded.health:
                wounded = state
            elif state.rounds - wounded.rounds >= STAND_OFF:
                return Fight(Verdict(None, "stand-off"), first, tuple(moves), None)
    except Forfeit as cause:
        loser = duel.mover(state) ^ first
        return Fight(Verdict(1 - loser, "forfeit"), first, tuple(moves), cause)
    if 0 not in state.health:
        return Fight(Verdict(None, "time"), first, tuple(moves), None)
    return Fight(Verdict(int(not state.health[0]) ^ first, "knockout"), first, tuple(moves), None)
