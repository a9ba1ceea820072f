from scripts.scenes.stage import Player, scene


@scene
async def hall(_player: Player) -> None:
    pass


@scene
async def hall_help(player: Player) -> None:
    await player.press("?")


@scene
async def rivals(player: Player) -> None:
    await player.press("4", "down")


@scene
async def settings(player: Player) -> None:
    await player.press("o")


@scene
async def too_small(player: Player) -> None:
    await player.pilot.resize_terminal(60, 12)
    await player.settle()
