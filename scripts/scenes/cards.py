"""The card table."""

from dataclasses import replace
from typing import Any

from scripts.scenes.hero import NOON
from scripts.scenes.stage import Player, scene
from tiltyard.core.game import HUMAN
from tiltyard.games import GAMES
from tiltyard.games.cards.rules.parameters import PRESETS
from tiltyard.session.pages.game import GamePage

# A deck and a round, up to the player's bet; scenes go on from here with moves of their own.
UPSIDE_DOWN = ("deck 14,9,7", "round", "surprise reversed", "open 6")
DEALT = (*UPSIDE_DOWN, "bet 25", "deal RPS", "deal RRP")
SUPER = ("deck 14,9,7", "super", "accept", "deal RPS", "deal PPP")


async def sit(player: Player, *moves: str, rival: str = "reader", **rules: Any) -> GamePage:
    record = GAMES["cards"].new_record(replace(PRESETS["classic"], **rules), [HUMAN, rival], 1)
    return await player.play(record._replace(started=NOON, moves=moves))


@scene
async def cards(player: Player) -> None:
    await sit(player, "deck 14,9,7", "round", "surprise doubled", "open 6", *DEALT[-3:])


@scene
async def cards_bet(player: Player) -> None:
    await sit(player, *UPSIDE_DOWN, rival="novice")
    await player.press("4", "0")


@scene
async def cards_tie_coach(player: Player) -> None:
    await sit(player, *DEALT, "throw R", "throw R")
    await player.press("h")


@scene
async def cards_reveal(player: Player) -> None:
    await sit(player, *DEALT, "throw S", "throw R")


@scene
async def cards_offer(player: Player) -> None:
    await sit(player, "deck 14,9,7", "round", "surprise invitation")


@scene
async def cards_super(player: Player) -> None:
    await sit(player, *SUPER)


@scene
async def cards_debt(player: Player) -> None:
    await sit(player, *SUPER, "keep", "keep", "throw R", "throw P")


@scene
async def cards_confirm(player: Player) -> None:
    await cards_debt(player)
    await player.press("1")


@scene
async def cards_end(player: Player) -> None:
    await cards_confirm(player)
    await player.press("g")
