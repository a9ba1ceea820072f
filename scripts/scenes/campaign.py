"""The campaign. A policy plays up to each scene, so that new figures cannot strand it."""

from collections.abc import Callable
from random import Random

from scripts.scenes.hero import NOON
from scripts.scenes.stage import Player, scene
from tiltyard.core.match import Match
from tiltyard.core.record import Record
from tiltyard.games import GAMES
from tiltyard.games.campaign.rules.game import CampaignView
from tiltyard.games.campaign.session import new_run
from tiltyard.games.campaign.solver.bots import greedy
from tiltyard.session.opponents import opponent
from tiltyard.session.pages.game import GamePage

Wanted = Callable[[CampaignView], object]


def played_until(wanted: Wanted | None, liking: str = "") -> Record:
    """The first run that gets there; with None, a whole run. The liked move is always taken."""
    for seed in range(1, 100):
        record = new_run(GAMES["campaign"], "normal", seed)
        game, rng = GAMES[record.game].game_of(record), Random(seed)
        match = Match(game, seed, {1: opponent(GAMES["campaign"], record.players[1], game)})
        while not match.outcome and not (wanted and wanted(match.view)):
            view = match.view
            match.play(liking if liking in view.legal_moves else greedy(view, rng))
            list(match.advance())
        if bool(match.outcome) == (wanted is None):
            return record._replace(moves=tuple(match.moves), started=NOON)
    raise LookupError("no run reaches this scene")


async def reach(player: Player, wanted: Wanted | None, liking: str = "") -> GamePage:
    return await player.play(played_until(wanted, liking))


def at_cards(phase: str) -> Wanted:
    return lambda view: view.cards and view.cards.table.phase == phase


@scene
async def campaign(player: Player) -> None:
    await reach(
        player, lambda view: view.run.phase == "road" and view.run.kit and view.run.lives > 35
    )


@scene
async def campaign_build(player: Player) -> None:
    await reach(player, lambda _view: True)


@scene
async def campaign_town(player: Player) -> None:
    await reach(player, lambda view: view.run.phase == "town")


@scene
async def campaign_tourney(player: Player) -> None:
    await reach(player, lambda view: view.duel and len(view.legal_moves) > 1)
    await player.press("1")


@scene
async def campaign_tavern(player: Player) -> None:
    await reach(player, at_cards("bet"), liking="tavern")


@scene
async def campaign_plea(player: Player) -> None:
    await reach(player, lambda view: view.run.phase == "plea", liking="flee")


@scene
async def campaign_debt(player: Player) -> None:
    await reach(player, at_cards("debt"), liking="house")


@scene
async def campaign_end(player: Player) -> None:
    await reach(player, None)
