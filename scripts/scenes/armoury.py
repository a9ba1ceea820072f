"""The armoury: the starter kit, a long one, and both forms."""

from decimal import Decimal
from random import Random

from scripts.scenes.stage import Player, scene
from tiltyard.games.armoury.pages.armoury import ArmouryPage
from tiltyard.games.armoury.rules.items import FULL_CATALOGUE
from tiltyard.games.armoury.session import ArmourySession


async def bring_kit(player: Player, items: int) -> None:
    session, rng = ArmourySession(None, None, True, player.app.shell.warn), Random(1)
    for index in range(items):
        amounts = (Decimal(rng.randint(4, 120)) / 2 for _ in range(3))
        session.equip(FULL_CATALOGUE[index % len(FULL_CATALOGUE)](*amounts))
    await player.open(lambda shell: shell.open(ArmouryPage(shell, session)))


@scene
async def armoury(player: Player) -> None:
    await bring_kit(player, 22)
    await player.press("3", "3")


@scene
async def armoury_equip(player: Player) -> None:
    await bring_kit(player, 0)
    await player.press("e", "left", "up", "6", "0")


@scene
async def armoury_filter(player: Player) -> None:
    await bring_kit(player, 22)
    await player.press("4", "f", "right", "down", "2", "0", "down", "4", "0")
