"""Hero's part of `tiltyard.api`."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from tiltyard.core.errors import Refusal, excerpt
from tiltyard.core.game import CHANCE
from tiltyard.core.match import Step
from tiltyard.core.progress import unwatched
from tiltyard.frontends.arguments import PlayerSource, count_from, player_from
from tiltyard.games.hero.rules.game import Hero, HeroState
from tiltyard.games.hero.rules.parameters import HeroRules, Monster
from tiltyard.games.hero.spec import HeroSpec
from tiltyard.session.rules_source import RulesSource, plain, rules_from

if TYPE_CHECKING:
    from tiltyard.games.hero.coach import HeroAdvisor


class HeroSolution(NamedTuple):
    win: float
    turns: float
    rules: Mapping[str, Any]

    def policy(
        self,
        *,
        lives: int,
        attack: int,
        kills: int = 0,
        turn: int = 1,
        monster: Sequence[int] | None = None,
        sword: int | None = None,
    ) -> dict[str, float]:
        """Best play before a `monster`, given as (lives, attack), or before a `sword`."""
        (rules, advisor), foe = _solved(json.dumps(self.rules)), plain(monster)
        knight = (
            count_from("lives", lives, 0),
            count_from("attack", attack, 1),
            count_from("kills", kills, 0, rules.kills - 1),
            count_from("turn", turn, 1, rules.turn_limit or 2**63 - 1),
        )
        if knight[1] != rules.attack:
            count_from("attack", attack, *rules.sword_attack)
        if foe is None and sword is not None:
            state = HeroState(
                *knight, "take?", sword=count_from("sword", sword, *rules.sword_attack)
            )
        elif sword is None and isinstance(foe, list) and len(foe) == 2:
            state = HeroState(
                *knight, "fight?", Monster(*(count_from("monster", n, 1) for n in foe))
            )
        else:
            raise Refusal("give either monster=(lives, attack) or sword=attack")
        return {move: one.share for move, one in advisor.advise(state).options.items()}


def solve_hero(rules: RulesSource = "classic") -> HeroSolution:
    """The best chance to win, and the mean turns of a game so played (inf if it never ends)."""
    from tiltyard.games.hero.solver import solution

    solved = solution.solve_hero(rules_from(HeroSpec(), rules))
    return HeroSolution(solved.win, solved.turns, solved.axes.rules.values())


def win_and_turns(bot: PlayerSource, rules: RulesSource) -> tuple[float, float]:
    from tiltyard.games.hero.solver.bot_odds import bot_odds

    if isinstance(player := player_from(bot), str):
        raise Refusal(
            "exact odds in Hero need the bot as a function or a class, not {value}",
            value=excerpt(repr(player)),
        )
    return bot_odds(rules_from(HeroSpec(), rules), player)


def hero_states(start: HeroState, steps: Iterable[Step[HeroState]]) -> Iterator[dict[str, Any]]:
    """The knight as he sets out, and after each turn."""

    def row(state: HeroState, met: str | None, move: str | None) -> dict[str, Any]:
        knight = {"lives": state.lives, "attack": state.attack, "kills": state.kills}
        return {"turn": state.turn - 1, "met": met, "move": move, **knight}

    yield row(start, None, None)
    for step in steps:
        if step.before.phase == "road":
            met = step.after.phase
        elif step.after.phase == "road":
            yield row(step.after, met, None if step.mover == CHANCE else step.move)


@lru_cache(maxsize=1)
def _solved(written: str) -> tuple[HeroRules, "HeroAdvisor"]:
    """Takes the rules as JSON, since a mapping cannot be a cache's key."""
    from tiltyard.games.hero.coach import HeroAdvisor

    rules = rules_from(HeroSpec(), json.loads(written))
    return rules, HeroAdvisor(Hero(rules), unwatched)
