"""Users' bots in the duel: what they see, and their place among the strategies."""

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from math import isclose
from random import Random
from typing import Any, NamedTuple, Self

from tiltyard.bots.asking import WAVERS, Bot, forfeit
from tiltyard.bots.players import Runner, started
from tiltyard.bots.process import BotFile
from tiltyard.bots.views import rules_values
from tiltyard.core.chance import draw
from tiltyard.core.errors import Forfeit, Refusal
from tiltyard.core.rules import UNIT
from tiltyard.games.duel.rules import game
from tiltyard.games.duel.rules.moves import ACTIONS, all_blows
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.games.duel.rules.strategies import Reads, Strategy, Weights

_NOTATION = "|".join(ACTIONS)
# Every pair of actions, as each seat sees it. A packed history holds places in these lists.
_PAIRS = (
    [(first, second) for first in ACTIONS for second in ACTIONS],
    [(second, first) for first in ACTIONS for second in ACTIONS],
)
_PAIR_CODES = {pair: bytes([code]) for code, pair in enumerate(_PAIRS[0])}
_Side = tuple[int, int, int, int, int]
_Packed = tuple[tuple[str, ...], _Side, _Side, int, bytes, int]


class Fighter(NamedTuple):
    strength: int
    agility: int
    endurance: int
    health: float
    stamina: float


class DuelView(NamedTuple):
    legal_moves: tuple[str, ...]
    me: Fighter
    foe: Fighter
    # It has the last 60 rounds, oldest first, each with the bot's action before the foe's.
    history: tuple[tuple[str, str], ...]
    round: int  # Rounds are numbered from 1.
    rules: Mapping[str, Any]

    def outcomes(self, mine: str, his: str) -> tuple[tuple[float, float, float], ...]:
        """How a round can go after these two actions: (chance, damage dealt, damage taken)."""
        rules = _rules_from(json.dumps(dict(self.rules)))
        tables = (rules.move_table(Build(*one[:3])) for one in (self.me, self.foe))
        ways = all_blows(*tables)[mine, his]
        total = sum(ways.values())
        return tuple((ways[b] / total, b.taken[1] / UNIT, b.taken[0] / UNIT) for b in ways)

    def _notation(self) -> str:
        return _NOTATION

    def _position(self) -> Refusal:
        return Refusal(
            "{me} v {foe}, health {health} against {his_health}, stamina {stamina} against "
            "{his_stamina}",
            me="{}/{}/{}".format(*self.me),
            foe="{}/{}/{}".format(*self.foe),
            health=format(self.me.health, "g"),
            his_health=format(self.foe.health, "g"),
            stamina=format(self.me.stamina, "g"),
            his_stamina=format(self.foe.stamina, "g"),
        )


@lru_cache(maxsize=8)
def _rules_from(values: str) -> DuelRules:
    return DuelRules().changed(json.loads(values))


def _view_of(view: game.DuelView, with_past: bool = True) -> DuelView:
    me, foe = (Fighter(*s.build, s.health / UNIT, s.stamina / UNIT) for s in (view.me, view.foe))
    seat, past = view.seat, view.recent if with_past else ()
    history = tuple((one.actions[seat], one.actions[1 - seat]) for one in past)
    number = view.rounds + 1 if with_past else 0
    return DuelView(view.legal_moves, me, foe, history, number, rules_values(view.rules))


class _PackedView:
    """The latest view of one bot, on its way to the bot's process. Plain numbers are several times
    cheaper to make and to send than a `DuelView`, which matters in a class's million rounds."""

    def __init__(self) -> None:
        self._view: Any = None
        self._past = b""

    def showing(self, view: game.DuelView) -> Self:
        before, (rules, seat, me, foe, rounds, recent) = self._view, view
        if not before or rules is not before.rules:
            self.unpack = partial(_unpacked, rules_values(rules))
        # If this is the round after the last one, the packed history only has to gain a move.
        if before and before.recent and len(recent) > 1 and recent[-2] is before.recent[-1]:
            self._past = self._past[1 - len(recent) :] + _PAIR_CODES[recent[-1].actions]
        else:
            self._past = b"".join(_PAIR_CODES[one.actions] for one in recent)
        self._view, self.legal_moves = view, me.moves.affordable(me.stamina)
        sides = (*me.build, me.health, me.stamina), (*foe.build, foe.health, foe.stamina)
        self.packed = (self.legal_moves, *sides, seat, self._past, rounds)
        return self

    def _position(self) -> Refusal:
        return _view_of(self._view)._position()

    def _notation(self) -> str:
        return _NOTATION


def _unpacked(rules: Mapping[str, Any], packed: _Packed) -> DuelView:
    legal, me, foe, seat, past, rounds = packed
    return DuelView(
        legal,
        Fighter(me[0], me[1], me[2], me[3] / UNIT, me[4] / UNIT),
        Fighter(foe[0], foe[1], foe[2], foe[3] / UNIT, foe[4] / UNIT),
        tuple(map(_PAIRS[seat].__getitem__, past)),
        rounds + 1,
        dict(rules),
    )


class BotStrategy(Strategy):
    def __init__(self, bot: Runner) -> None:
        reads: Reads = "position" if bot.is_positional else "history"
        super().__init__(lambda view: bot.ask([self._shown(view)])[0], reads)
        self.bot, self._seed, self._packer = bot, 0, _PackedView()
        self._answered: dict[tuple[Fighter, Fighter], Weights] = {}

    def mixes(self, views: Sequence[game.DuelView]) -> list[dict[str, float]]:
        answers = self.bot.ask(list(map(self._shown, views)), self._seed)
        return list(map(self._shares, views, answers))

    def __call__(self, view: game.DuelView, rng: Random) -> str:
        if isinstance(self.bot, BotFile) and not self.bot.is_positional:
            return draw(self.bot.ask([self._packer.showing(view)], rng.random())[0], rng)
        seen = self._shown(view)
        [weights] = self.bot.ask([seen], rng.random())
        if self.bot.is_positional:
            mix = self._shares(view, weights)
            earlier = self._answered.setdefault((seen.me, seen.foe), mix)
            if not all(isclose(mix.get(one, 0), earlier.get(one, 0)) for one in ACTIONS):
                raise self.wavered(view)
        return draw(weights, rng)

    def close(self) -> None:
        self.bot.close()

    def restart(self) -> None:
        """Starts the bot again, with another seed."""
        self.bot.restart()
        self._seed += 1

    def wavered(self, view: game.DuelView) -> Forfeit:
        return forfeit(self.bot.name, _view_of(view), Refusal(WAVERS))

    def _shown(self, view: game.DuelView) -> DuelView:
        """A positional bot gets no history, so it plays as it was tabulated."""
        return _view_of(view, with_past=not self.bot.is_positional)


def duel_strategy(given: str | Bot) -> BotStrategy:
    """Makes a strategy from a bot's name, or from a function in this process."""
    return BotStrategy(started(given))
