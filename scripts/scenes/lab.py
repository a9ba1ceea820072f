"""The lab's heat map."""

from scripts.scenes.stage import Player, scene


@scene
async def lab(player: Player) -> None:
    await player.press("8")


@scene
async def lab_random(player: Player) -> None:
    await lab(player)
    await player.press("s", "down", "left")
