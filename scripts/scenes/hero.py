"""Hero, and the history and review of a game of it."""

from scripts.scenes.stage import Player, scene
from tiltyard.core.game import HUMAN
from tiltyard.games import GAMES
from tiltyard.games.hero.rules.parameters import PRESETS
from tiltyard.session.pages.game import GamePage
from tiltyard.session.screen import Choose

NOON = 1_798_200_000  # This moment has the same date in nearly every time zone.


async def begin(player: Player, preset: str = "siege", seed: int = 1) -> GamePage:
    record = GAMES["hero"].new_record(PRESETS[preset], [HUMAN], seed)
    return await player.play(record._replace(started=NOON))


async def play_greedily(player: Player, page: GamePage, decisions: int = 1000) -> None:
    """The keys go straight to the page: the driver would wait for the screen after each."""
    for _ in range(decisions):
        if page.match.outcome:
            break
        view = page.match.view
        wins = PRESETS["siege"].verdict(view.lives, view.attack, view.monster) == "kill"
        wanted = wins if view.phase == "fight?" else view.sword > view.attack
        player.app.shell.handle(Choose("1" if wanted else "2"))
    await player.app.send(None)
    await player.settle()


@scene
async def hero(player: Player) -> None:
    await play_greedily(player, await begin(player, seed=4), 1)


@scene
async def hero_coach(player: Player) -> None:
    await hero(player)
    await player.press("h")


@scene
async def hero_help(player: Player) -> None:
    await begin(player)
    await player.press("?")


@scene
async def hero_end(player: Player) -> None:
    await play_greedily(player, await begin(player, seed=4))


@scene
async def review(player: Player) -> None:
    await hero_end(player)
    await player.press("r")


@scene
async def history(player: Player) -> None:
    for seed in (1, 2, 3):
        page = await begin(player, "classic", seed)
        player.app.shell.handle(Choose("1"))
        while seed < 3 and not page.match.outcome:
            player.app.shell.handle(Choose("1"))
        await player.app.send(None)
        await player.press("escape")
    await player.press("7")
