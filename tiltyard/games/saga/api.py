"""The saga's part of `tiltyard.api`."""

import os
from typing import Any

from tiltyard.bots.players import seated
from tiltyard.core.errors import BadArgument, Refusal, excerpt
from tiltyard.core.match import Match
from tiltyard.core.names import is_users_bot, unknown_name
from tiltyard.frontends.arguments import PlayerSource, player_from
from tiltyard.games.saga.spec import SagaSpec


def campaign_match(
    bot: PlayerSource, rules: object, rung: int, seed: int | None
) -> Match[Any, Any]:
    from tiltyard.games.saga.bots import view_of
    from tiltyard.games.saga.session import new_saga
    from tiltyard.games.saga.solver.built_in import BOTS, unless_forced
    from tiltyard.games.saga.solver.player import gamblers

    if not isinstance(rules, str | os.PathLike) or type(rung) is not int:
        given = excerpt(repr((rules, rung)))
        raise BadArgument(
            "a campaign takes 'saga' or a file, and a whole rung, not {value}", value=given
        )
    if os.fspath(rules).lower() == "classic":
        raise Refusal("the API plays the campaign only as the saga; give rules='saga'")
    spec, player = SagaSpec(), player_from(bot)
    record = new_saga(spec, rung, seed, source=os.fspath(rules))
    if isinstance(player, str) and not is_users_bot(player) and player not in BOTS:
        raise unknown_name(player, BOTS)
    knight = (isinstance(player, str) and BOTS.get(player)) or seated(player, view_of)
    return Match(spec.game_of(record), record.seed, {0: unless_forced(knight), 1: gamblers})
