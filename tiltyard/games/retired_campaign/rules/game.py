"""A run's order of play. In a contest, the moves go to the duel or the card game itself."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tiltyard.core.chance import uniform
from tiltyard.core.game import CHANCE, Events, Game, Outcome
from tiltyard.games.cards.rules.game import Cards
from tiltyard.games.cards.rules.state import CardsState, CardsView
from tiltyard.games.duel.rules.game import Duel, DuelState, DuelView
from tiltyard.games.retired_campaign.rules import contests, journey, menu, road, shop
from tiltyard.games.retired_campaign.rules.parameters import (
    HOUSE_DECK,
    PRESETS,
    TAVERN_ROUNDS,
    CampaignRules,
)
from tiltyard.games.retired_campaign.rules.run import Run, score
from tiltyard.games.saga.rules import card_table


@dataclass(frozen=True, slots=True)
class CampaignState:
    run: Run
    cards: CardsState | None = None
    duel: DuelState | None = None


class CampaignView(NamedTuple):
    run: Run
    legal_moves: tuple[str, ...]
    cards: CardsView | None = None
    duel: DuelView | None = None


class Moved(NamedTuple):
    """The run's one event. The events of its duels and card games pass through as they are."""

    move: str
    run: Run  # afterwards
    tag: str = "moved"


class Campaign(Game[CampaignState, CampaignView]):
    seats = 2  # the knight, and his opponent in a tourney or at cards
    notation = (
        r"(strength|agility|apple) \d+|(fight|buy) [a-z]+|(sight|stock)( [a-z]+){0,4}"
        rf"|flee|camp|dodge|hit|inn|lesson|tavern|house|tourney|{Cards.notation}|{Duel.notation}"
    )
    presets = PRESETS
    skips_lone_moves = True
    rules: CampaignRules

    def start(self) -> CampaignState:
        return CampaignState(Run(self.rules, "strength", self.rules.days, self.rules.gold))

    def outcome(self, state: CampaignState) -> Outcome | None:
        if ending := state.run.ending:
            return Outcome("win" if ending in ("crowned", "cursed") else "loss", ending)
        return None

    def mover(self, state: CampaignState) -> int:
        if state.cards:
            return contests.card_game(state.run).mover(state.cards)
        if state.duel:
            return contests.tourney(state.run).mover(state.duel)
        return CHANCE if state.run.phase in ("sight", "clash", "camp", "stock") else 0

    def chances(self, state: CampaignState) -> Mapping[str, int]:
        run = state.run
        if state.cards:
            return card_table.chances(
                contests.card_game(run), state.cards, HOUSE_DECK * (run.phase == "super")
            )
        if state.duel:
            return contests.tourney(run).chances(state.duel)
        match run.phase:
            case "sight":
                return {f"sight {one} {other}": 1 for one, other in road.forks(run)}
            case "camp":
                return uniform("apple", road.APPLE_LIVES)
            case "stock":
                return {" ".join(("stock", *wares)): 1 for wares in shop.stocks(run)}
        dodge = road.forecast(run, run.foe).dodge
        return {move: weight for move, weight in (("dodge", dodge), ("hit", 100 - dodge)) if weight}

    def occasion(self, state: CampaignState) -> str:
        """Names each draw, so that all players of the daily run meet the same forks and wares."""
        run = state.run
        if state.cards and state.cards.table.phase == "cast":
            return f"deck {run.phase} {run.chapter}"
        return {
            "sight": f"sight {len(run.slain)} {run.fled}",
            "clash": f"clash {run.foe}",
            "stock": f"stock {run.chapter}",
        }.get(run.phase, "")

    def has_secret(self, state: CampaignState) -> bool:
        return bool(state.cards and contests.card_game(state.run).has_secret(state.cards))

    def audited(self, state: CampaignState, move: str) -> Mapping[str, int]:
        if state.cards:
            return contests.card_game(state.run).audited(state.cards, move)
        return {"dodges": int(move == "dodge")} if state.run.phase == "clash" else {}

    def score(self, state: CampaignState) -> int:
        return score(state.run)

    def choices(self, state: CampaignState) -> Sequence[str]:
        run = state.run
        if state.cards:
            return card_table.choices(contests.card_game(run), state.cards)
        if state.duel:
            return contests.tourney(run).choices(state.duel)
        return menu.open_moves(run)

    def view(self, state: CampaignState, seat: int) -> CampaignView:
        run = state.run
        return CampaignView(
            run,
            tuple(self.legal_moves(state)) if self.mover(state) == seat else (),
            contests.card_game(run).view(state.cards, seat) if state.cards else None,
            contests.tourney(run).view(state.duel, seat) if state.duel else None,
        )

    def after(self, state: CampaignState, move: str) -> tuple[CampaignState, Events]:
        run, events = state.run, tuple[object, ...]()
        if state.cards:
            game, is_super = contests.card_game(run), run.phase == "super"
            cards, events = card_table.after(game, state.cards, move, is_super)
            if not card_table.is_over(cards, is_super, TAVERN_ROUNDS):
                return CampaignState(run, cards), events
            if is_super:
                run = journey.leave_house(run, card_table.debt(cards))
            else:
                run = journey.leave_tavern(run, card_table.gain(game, cards))
        elif state.duel:
            duel, events = contests.tourney(run).after(state.duel, move)
            if not (outcome := contests.tourney(run).outcome(duel)):
                return CampaignState(run, duel=duel), events
            run = journey.leave_tourney(run, won=outcome.result == "win")
        else:
            run = journey.after(run, move)
            if run.phase in ("clash", "camp"):  # There is nothing to tell until chance has moved.
                return CampaignState(run), ()
        table = contests.card_game(run).start() if run.phase in ("tavern", "super") else None
        tourney = contests.tourney_start(run) if run.phase == "tourney" else None
        return CampaignState(run, table, tourney), (*events, Moved(move, run))
