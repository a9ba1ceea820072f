"""The fights between two students, with limits that end them soon whatever their bots do."""

from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack, closing
from typing import NamedTuple

from tiltyard.bots.handed_in import HandedIn, ReadyBot
from tiltyard.core.chance import dice
from tiltyard.core.errors import Refusal
from tiltyard.games.duel.bots import BotStrategy
from tiltyard.games.duel.rules.game import Duel, Fight, play_fight
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.games.duel.rules.strategies import STRATEGIES, Strategy

STAND_OFF = 100  # A fight is drawn after so many rounds in a row without a wound.
CLOCK = (5, 0.02)  # A bot has so many seconds for a meeting, and for each move in it.
RESTART_SECONDS = 5
_ATTEMPTS = 10


class Entrant(NamedTuple):
    build: Build
    bot: ReadyBot | str  # A string is the name of a built-in strategy.


class Verdict(NamedTuple):
    winner: int | None  # The sides are 0 and 1, in the meeting's order.
    ending: str  # "knockout", "time", "stand-off" or "forfeit"


class Meeting(NamedTuple):
    verdicts: Counter[Verdict]
    causes: dict[int, Refusal]  # Each side that forfeited has the cause of its first forfeit.
    shown: Fight | None = None  # This is the first fight of the commonest kind.
    first: int = 0  # This side had the first seat in the fight that is shown.


def try_out(rules: DuelRules, build: Build, handed_in: HandedIn) -> ReadyBot | Refusal:
    """Gets a bot ready, or says why it is out: it does not start, or it fails its trial fights."""
    try:
        bot = handed_in.prepare()
        # A bot is started for each foe, so only its first start may be slow.
        for seconds in (None, RESTART_SECONDS):
            _trial(Duel(rules, (build, build)), BotStrategy(bot.start(0, CLOCK, seconds)))
    except Refusal as cause:
        return handed_in.explained(cause)
    return bot


def _trial(duel: Duel, bot: BotStrategy) -> None:
    """Raises Forfeit if the bot hangs or dies, or fails at its first move time after time."""
    players = [bot, STRATEGIES["random"]]
    with closing(bot):
        for attempt in range(_ATTEMPTS):
            fight = play_fight(duel, players, dice(0, "trial", attempt), STAND_OFF)
            if fight.moves:
                break
        if cause := bot.bot.lost or (None if fight.moves else fight.forfeit):
            raise cause


def meet(rules: DuelRules, two: Sequence[Entrant], fights: int, seed: int) -> Meeting:
    """Plays `fights` in each seating. Each bot is loaded once, so it may learn its foe."""
    one, other = (entrant.build for entrant in two)
    duels = (Duel(rules, (one, other)), Duel(rules, (other, one)))
    verdicts, causes = Counter[Verdict](), dict[int, Refusal]()
    samples: dict[Verdict, tuple[Fight, int]] = {}
    with ExitStack() as running:
        sides: list[list[Strategy]] = []  # Each side has a player for each of the two duels.
        for side, (_build, bot) in enumerate(two):
            if isinstance(bot, str):
                sides.append([_built_in(bot, duel) for duel in duels])
                continue
            try:
                started = BotStrategy(bot.start(seed + side, CLOCK))
            except Refusal as cause:  # The bot started for its trial, but fails now.
                return Meeting(Counter({Verdict(1 - side, "forfeit"): 2 * fights}), {side: cause})
            sides.append([running.enter_context(closing(started))] * 2)
        for number in range(2 * fights):
            first = number % 2
            players = sides[first][first], sides[1 - first][first]
            fight = play_fight(duels[first], players, dice(seed, "fight", number), STAND_OFF)
            winner = {"win": first, "loss": 1 - first}.get(fight.outcome.result)
            verdict = Verdict(winner, fight.outcome.ending)
            verdicts[verdict] += 1
            samples.setdefault(verdict, (fight, first))
            if fight.forfeit:
                causes.setdefault(0 if winner else 1, fight.forfeit)
    return Meeting(verdicts, causes, *samples[verdicts.most_common(1)[0][0]])


def _built_in(name: str, duel: Duel) -> Strategy:
    if name in STRATEGIES:
        return STRATEGIES[name]
    # The solver is large, so a worker loads it only for a class that has the perfect strategy.
    from tiltyard.games.duel.solver.policies import strategy_for

    return strategy_for(duel, name)
