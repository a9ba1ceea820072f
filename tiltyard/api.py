"""Tiltyard's Python API: play a game, write a bot, ask for odds or a solution.

These names, and those of `tiltyard.envs`, are all that is public; docs/api.md describes them.
NumPy and Numba are imported only by the functions that need them.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from tiltyard.bots.arguments import BuildSource, builds_from, deck_from, player_from
from tiltyard.bots.asking import positional
from tiltyard.bots.views import CardsView, DuelView, HeroView
from tiltyard.core.errors import BadArgument, Forfeit, Refusal
from tiltyard.core.match import Match
from tiltyard.core.names import unknown_name
from tiltyard.games.duel.bots import bot_player, duel_strategy
from tiltyard.games.duel.rules.fighters import Fighter, to_setup
from tiltyard.session.opponents import opponent
from tiltyard.session.spec import game_of, new_record
from tiltyard.store.rules_source import RulesSource, rules_from

if TYPE_CHECKING:
    from tiltyard.games.duel.solver.policies import Contender
    from tiltyard.games.duel.solver.tables import DuelTables

__all__ = [
    "CardsSolution",
    "CardsView",
    "DuelSolution",
    "DuelView",
    "Forfeit",
    "HeroSolution",
    "HeroView",
    "Odds",
    "Played",
    "exploitability",
    "odds",
    "play",
    "positional",
    "solve_cards",
    "solve_duel",
    "solve_hero",
]

_Player = str | Callable[[Any], str | Mapping[str, float]] | type[Any]
_SEATS = {"hero": 1, "duel": 2, "cards": 2}
_BUILDS = ("4/2/2", "2/4/2")


class Played(NamedTuple):
    result: Literal["win", "loss", "draw"]  # for the first player
    moves: tuple[str, ...]  # chance's too, as in a record
    forfeit: str | None  # the message, if a bot forfeited


class Odds(NamedTuple):
    win: float
    loss: float
    draw: float
    rounds: float


class DuelSolution(NamedTuple):
    value: float
    exploitability: float


class HeroSolution(NamedTuple):
    win: float
    turns: float


class CardsSolution(NamedTuple):
    strategy: Mapping[str, Mapping[str, Mapping[str, float]]]  # hand, ties so far, card: chance
    exploitability: float


def play(
    game: Literal["hero", "duel", "cards"],
    *players: _Player,
    builds: Sequence[BuildSource] = _BUILDS,
    rules: RulesSource = "classic",
    seed: int | None = None,
) -> Played:
    """Play one game to its end. It is not saved in the history. `builds` is for the duel."""
    if str(game) == "campaign":
        raise Refusal("the API does not play the campaign; use 'tiltyard lab campaign'")
    if not (seats := _SEATS.get(str(game))):
        raise unknown_name(game, _SEATS)
    if len(players) != seats:
        raise BadArgument(
            "{game} takes {seats} player(s), not {count}",
            game=game,
            seats=seats,
            count=len(players),
        )
    setup = to_setup([Fighter(build) for build in builds_from(builds)]) if game == "duel" else {}
    record = new_record(game, rules_from(game, rules), [""] * seats, seed, setup)
    match = Match(game_of(record), record.seed)
    match.computers = {
        seat: opponent(game, one, match.game)
        if isinstance(one, str)
        else bot_player(one, match.game)
        for seat, one in enumerate(map(player_from, players))
    }
    for _step in match.advance():
        pass
    assert match.outcome
    return Played(
        match.outcome.result, tuple(match.moves), str(match.forfeit) if match.forfeit else None
    )


def odds(
    first: _Player,
    second: _Player,
    *,
    builds: Sequence[BuildSource] = _BUILDS,
    rules: RulesSource = "classic",
) -> Odds:
    """The exact odds of a duel between two strategies that depend only on the position."""
    from tiltyard.games.duel.solver.odds import exact_odds

    return Odds(*exact_odds(_tables(builds, rules), [_contender(first), _contender(second)]))


def exploitability(
    player: _Player, *, builds: Sequence[BuildSource] = _BUILDS, rules: RulesSource = "classic"
) -> float:
    """The value, from 0 to 2, that a positional first fighter loses to a foe who knows him."""
    from tiltyard.games.duel.solver.weakness import loss_to_reply

    return loss_to_reply(_tables(builds, rules), _contender(player))


def solve_duel(
    builds: Sequence[BuildSource] = _BUILDS, *, rules: RulesSource = "classic"
) -> DuelSolution:
    """The duel's value to the first build, from -1 to 1, and the proof's gap."""
    from tiltyard.games.duel.solver import solution

    solved = solution.solve(_tables(builds, rules))
    return DuelSolution(solved.value, solution.exploitability(solved))


def solve_hero(rules: RulesSource = "classic") -> HeroSolution:
    """The best chance to win, and the mean turns of a game so played (inf if it never ends)."""
    from tiltyard.games.hero.solver import solution

    solved = solution.solve_hero(rules_from("hero", rules))
    return HeroSolution(solved.win, solved.turns)


def solve_cards(deck: Sequence[int]) -> CardsSolution:
    """The equilibrium of an ordinary deal from so many rocks, papers and scissors."""
    from tiltyard.games.cards.solver.info_sets import Deal
    from tiltyard.games.cards.solver.summary import one_deal

    found = one_deal(Deal(deck_from(deck)))
    return CardsSolution(found["strategy"], found["exploitability"])


def _tables(builds: Sequence[BuildSource], rules: RulesSource) -> "DuelTables":
    from tiltyard.games.duel.solver.tables import DuelTables

    return DuelTables(rules_from("duel", rules), builds_from(builds))


def _contender(player: _Player) -> "Contender":
    given = player_from(player)
    return given if isinstance(given, str) else duel_strategy(given)
