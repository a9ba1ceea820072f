"""Tiltyard's Python API: play a game, write a bot, ask for odds or a solution.

These names, and those of `tiltyard.envs`, are all that is public; docs/api.md describes them.
NumPy and Numba are imported only by the functions that need them.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from tiltyard.bots.asking import name_of, positional
from tiltyard.core.errors import Forfeit, Refusal, excerpt
from tiltyard.core.match import Match
from tiltyard.core.names import unknown_name
from tiltyard.frontends.arguments import PlayerSource, count_from, jobs_from, player_from, seed_from
from tiltyard.games import GAMES
from tiltyard.games.cards.api import CardsSolution, cards_states, solve_cards
from tiltyard.games.cards.bots import CardsView
from tiltyard.games.duel.api import (
    DEFAULT_BUILDS,
    BuildSource,
    DuelSolution,
    balance,
    build_from,
    builds_from,
    duel_rules,
    duel_states,
    exploitability,
    odds,
    simulate,
    solve_duel,
    table,
)
from tiltyard.games.duel.bots import DuelView
from tiltyard.games.duel.rules.fighters import Fighter, to_setup
from tiltyard.games.duel.solver.tables import Odds
from tiltyard.games.hero.api import HeroSolution, hero_states, solve_hero, win_and_turns
from tiltyard.games.hero.bots import HeroView
from tiltyard.games.saga.api import campaign_match, saga_states
from tiltyard.games.saga.bots import CampaignView
from tiltyard.session.opponents import opponent
from tiltyard.session.rules_source import RulesSource, plain, rules_from

__all__ = [
    "CampaignView",
    "CardsSolution",
    "CardsView",
    "DuelSolution",
    "DuelView",
    "Forfeit",
    "HeroSolution",
    "HeroView",
    "Odds",
    "Played",
    "balance",
    "exploitability",
    "hero_odds",
    "odds",
    "play",
    "positional",
    "simulate",
    "solve_cards",
    "solve_duel",
    "solve_hero",
    "table",
    "tournament",
]

_SEATS = {"hero": 1, "duel": 2, "cards": 2, "campaign": 1}
_STATES: dict[str, Callable[..., Iterator[dict[str, Any]]]] = {
    "hero": hero_states,
    "duel": duel_states,
    "cards": cards_states,
    "saga": saga_states,
}


class Played(NamedTuple):
    result: Literal["win", "loss", "draw"]  # This is the first player's result.
    moves: tuple[str, ...]  # Chance's moves are here too, as in a record.
    forfeit: str | None  # If a bot forfeited, this is the message.
    states: list[dict[str, Any]]  # The start comes first, and then each round, turn or place.


class Standing(NamedTuple):
    name: str
    score: float
    low: float  # This and `high` bound the 95% interval. Both equal an exact score.
    high: float
    forfeit: str | None
    against: Mapping[str, float]


def play(
    game: Literal["hero", "duel", "cards", "campaign"],
    *players: PlayerSource,
    builds: Sequence[BuildSource] = DEFAULT_BUILDS,
    rules: RulesSource | None = None,
    seed: int | None = None,
    rung: int = 1,
) -> Played:
    """Play one game to its end. It is not saved in the history.

    `builds` is for the duel, and `rung` for the campaign.
    The rules are "classic" unless given, and for the campaign "saga".
    """
    if not (seats := _SEATS.get(str(game))):
        raise unknown_name(game, _SEATS)
    if len(players) != seats:
        raise Refusal(
            "{game} takes {seats} player(s), not {count}",
            game=game,
            seats=seats,
            count=len(players),
        )
    if rules is None:
        rules = "saga" if game == "campaign" else "classic"
    if game == "campaign":
        record, match = campaign_match(players[0], rules, rung, seed)
    else:
        setup = to_setup([Fighter(one) for one in builds_from(builds)]) if game == "duel" else {}
        spec = GAMES[game]
        record = spec.new_record(rules_from(spec, rules), [""] * seats, seed, setup)
        match = Match(spec.game_of(record), record.seed)
        match.computers = {
            seat: opponent(spec, player_from(one), match.game) for seat, one in enumerate(players)
        }
    states = list(_STATES[record.game](match.state, match.advance()))
    assert match.outcome
    forfeit = str(match.forfeit) if match.forfeit else None
    return Played(match.outcome.result, tuple(match.moves), forfeit, states)


def hero_odds(bot: PlayerSource, *, rules: RulesSource = "classic") -> Odds:
    """The exact odds in Hero of a function that looks only at its view. `rounds` counts turns."""
    win, turns = win_and_turns(bot, rules)
    return Odds(win, 1 - win, 0.0, turns)


def tournament(
    players: Iterable[PlayerSource] | Mapping[str, PlayerSource],
    *,
    builds: Sequence[BuildSource] | None = None,
    rules: RulesSource = "classic",
    fights: int = 100,
    seed: int | None = None,
    jobs: int | None = None,
) -> list[Standing]:
    """A round robin with every pair of `builds`, in both seats. The best player comes first."""
    from tiltyard.classroom.tournament import strategies

    named, given = _named(players), plain(builds) or []
    is_many = isinstance(given, list) and not any(isinstance(one, int) for one in given[:1])
    taken = list(map(build_from, given if is_many else [given]))
    options = (
        count_from("fights", fights, 1, 10**9),
        seed_from(seed),
        jobs_from(jobs, named.values()),
    )
    ranking = []
    for row in strategies.tournament(duel_rules(rules), named, taken, *options)["ranking"]:
        low, high = row["interval"] or (row["score"], row["score"])
        against = {foe: one["score"] for foe, one in row["against"].items()}
        ranking.append(Standing(row["strategy"], row["score"], low, high, row["forfeit"], against))
    return ranking


def _named(players: Any) -> dict[str, Any]:
    if isinstance(players, Mapping):
        return {str(name): player_from(one) for name, one in players.items()}
    if isinstance(players, str) or not isinstance(players, Iterable):
        raise Refusal(
            "players are a list, or a mapping from names, not {value}", value=excerpt(repr(players))
        )
    named: dict[str, Any] = {}
    for one in map(player_from, players):
        name = one if isinstance(one, str) else name_of(one)
        if named.setdefault(name, one) != one:
            raise Refusal("two players are called '{name}'; give a mapping from names", name=name)
    return named
