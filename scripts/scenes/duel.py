"""The duel: the builder, and fights played and watched."""

from scripts.scenes.stage import Player, scene
from tiltyard.games import GAMES
from tiltyard.games.duel.rules.fighters import parse_fighter, to_setup
from tiltyard.games.duel.rules.parameters import DuelRules
from tiltyard.games.duel.rules.presets import PRESETS
from tiltyard.session.pages.game import GamePage


async def begin(
    player: Player, *written: str, rules: DuelRules = PRESETS["quick"], seed: int = 1
) -> GamePage:
    fighters = [parse_fighter(one) for one in written]
    players = [fighter.strategy for fighter in fighters]
    return await player.play(GAMES["duel"].new_record(rules, players, seed, to_setup(fighters)))


@scene
async def duel_builder(player: Player) -> None:
    await player.press("3", "right")


@scene
async def duel(player: Player) -> None:
    await begin(player, "3/3/2:human", "3/2/3:random")
    await player.press("2", "4", "3", "4", "1")


@scene
async def duel_coach(player: Player) -> None:
    await duel(player)
    await player.press("h")


@scene
async def duel_two_people(player: Player) -> None:
    await begin(player, "4/2/2:human", "2/4/2:human")
    await player.press("1", "enter", "3", "enter", "2")


@scene
async def duel_watch(player: Player) -> None:
    page = await begin(player, "4/2/2:trickster", "2/3/3:turtle")
    await player.press("space")
    while page.match.state.rounds < 6:
        await player.press("s")


@scene
async def duel_end(player: Player) -> None:
    page = await begin(player, "4/3/1:human", "4/2/2:berserker")
    while not page.match.outcome:
        await player.press("1")


@scene
async def duel_review(player: Player) -> None:
    await duel_end(player)
    await player.press("r")
