"""Two students' fights. Whatever their bots do, these end soon."""

from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack, closing
from random import Random
from typing import Literal, NamedTuple

from tiltyard.bots.process import RunOptions
from tiltyard.core.chance import dice
from tiltyard.core.errors import Forfeit, Refusal, excerpt
from tiltyard.core.names import is_users_bot
from tiltyard.games.duel.bots import duel_strategy
from tiltyard.games.duel.files.roster import Student
from tiltyard.games.duel.rules.game import Duel
from tiltyard.games.duel.rules.parameters import DuelRules
from tiltyard.games.duel.rules.strategies import STRATEGIES, STRATEGY_NAMES, Strategy
from tiltyard.games.duel.solver.policies import strategy_for
from tiltyard.games.duel.solver.simulation import fight_moves
from tiltyard.games.duel.solver.tables import DuelTables

STAND_OFF = 100  # rounds in a row without a wound, after which the fight is drawn
CLOCK = (5, 0.02)  # a bot's seconds for a meeting, and for each move in it
RESTART_SECONDS = 5
_ATTEMPTS = 10
Ending = Literal["knockout", "time", "stand-off", "forfeit"]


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


def try_out(rules: DuelRules, folder: str, student: Student) -> Refusal | None:
    """Why a bot is out of the tournament: it does not start, or it fails its trial fights."""
    if not student.build or not student.bot:
        return Refusal("there is no bot")
    if student.bot in STRATEGY_NAMES:
        return None
    if not is_users_bot(student.bot):
        return Refusal(
            "'{text}' is not a bot; write FILE.py:name, run:COMMAND or a built-in strategy",
            text=excerpt(student.bot),
        )
    duel = Duel(rules, (student.build, student.build))
    try:
        # A bot is started for each foe, so only its first start may be slow.
        for seconds in (None, RESTART_SECONDS):
            _trial(duel, student.bot, RunOptions(folder, True, CLOCK, seconds))
    except Refusal as cause:
        return cause
    return None


def _trial(duel: Duel, name: str, options: RunOptions) -> None:
    """Raises Forfeit if the bot hangs or dies, or fails at its first move time after time."""
    with closing(duel_strategy(name, options)) as bot:
        for attempt in range(_ATTEMPTS):
            fight = _fight(duel, [bot, STRATEGIES["random"]], 0, dice(0, "trial", attempt))
            if fight.moves:
                break
        if cause := bot.bot.lost or (None if fight.moves else fight.cause):
            raise cause


def meet(rules: DuelRules, folder: str, two: Sequence[Student], fights: int, seed: int) -> Meeting:
    """Plays so many fights in each seating. Each bot is loaded once, so it may learn its foe."""
    one, other = (student.build for student in two)
    assert one
    assert other
    duels = (Duel(rules, (one, other)), Duel(rules, (other, one)))
    verdicts, causes, samples = Counter[Verdict](), dict[int, Refusal](), dict[Verdict, Fight]()
    with ExitStack() as running:
        bots: dict[int, Strategy] = {}
        for side, student in enumerate(two):
            try:
                if is_users_bot(student.bot):
                    bots[side] = duel_strategy(student.bot, RunOptions(folder, True, CLOCK))
                    running.callback(bots[side].close)
            except Refusal as cause:  # It loaded for its trial, but does not now.
                return Meeting(
                    Counter({Verdict(1 - side, "forfeit"): 2 * fights}), {side: cause}, None
                )
        seatings = [
            [bots.get(side) or strategy_for(DuelTables.of(duel), two[side].bot) for side in order]
            for duel, order in zip(duels, ((0, 1), (1, 0)), strict=True)
        ]
        for number in range(2 * fights):
            first = number % 2
            fight = _fight(duels[first], seatings[first], first, dice(seed, "fight", number))
            verdicts[fight.verdict] += 1
            samples.setdefault(fight.verdict, fight)
            if fight.cause:
                causes.setdefault(0 if fight.verdict.winner else 1, fight.cause)
    return Meeting(verdicts, causes, samples[verdicts.most_common(1)[0][0]])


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
