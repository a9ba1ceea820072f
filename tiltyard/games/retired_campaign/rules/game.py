"""A run's order of play. In a contest, the moves go to the duel or the card game itself."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from tiltyard.core.chance import uniform
from tiltyard.core.game import CHANCE, Events, Game, Outcome
from tiltyard.core.rules import UNIT
from tiltyard.games.cards.rules.game import Cards
from tiltyard.games.cards.rules.state import CardsState, CardsView
from tiltyard.games.duel.rules.game import Duel, DuelState, DuelView
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.games.retired_campaign.rules import content, moves, road, shop
from tiltyard.games.retired_campaign.rules.run import Run, score
from tiltyard.games.saga.rules import card_table


@dataclass(frozen=True)
class TourneyRules(DuelRules):
    def check_build(self, build: Build) -> None:
        """Accepts any build, since kit and curses move a knight off the usual eight points."""


TOURNEY = TourneyRules(health=28, round_limit=50)  # Nobody may have more health than this.


def tourney(run: Run) -> Duel:
    return _duel(run.sheet.fighter, run.rival.build)


def tourney_health(run: Run) -> tuple[int, int]:
    mine = 6 + run.lives // 6 + run.sheet.padding
    his = run.rival.health + run.rules.rival_health - run.sheet.charge
    his -= content.LESSON_EDGE * run.lessons
    return min(mine, TOURNEY.health), min(max(his, 1), TOURNEY.health)


def card_game(run: Run) -> Cards:
    return card_table.game_for(min(run.gold, content.TAVERN_STAKE))


@lru_cache(maxsize=512)
def _duel(knight: Build, rival: Build) -> Duel:
    return Duel(TOURNEY, (knight, rival))


class CampaignState(NamedTuple):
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
    run: Run  # This is the run after the move.
    tag: str = "moved"


class Campaign(Game[CampaignState, CampaignView]):
    seats = 2  # The second is for the knight's opponent in a tourney or at cards.
    notation = (
        r"(strength|agility|apple) \d+|(fight|buy) [a-z]+|(sight|stock)( [a-z]+){0,4}"
        rf"|flee|camp|dodge|hit|inn|lesson|tavern|house|tourney|{Cards.notation}|{Duel.notation}"
    )
    presets = content.PRESETS
    skips_lone_moves = True
    rules: content.CampaignRules

    def start(self) -> CampaignState:
        return CampaignState(Run(self.rules, "strength", self.rules.days, self.rules.gold))

    def outcome(self, state: CampaignState) -> Outcome | None:
        if ending := state.run.ending:
            return Outcome("win" if ending in ("crowned", "cursed") else "loss", ending)
        return None

    def mover(self, state: CampaignState) -> int:
        if state.cards:
            return card_game(state.run).mover(state.cards)
        if state.duel:
            return tourney(state.run).mover(state.duel)
        return CHANCE if state.run.phase in ("sight", "clash", "camp", "stock") else 0

    def chances(self, state: CampaignState) -> Mapping[str, int]:
        run = state.run
        if state.cards:
            deck = content.HOUSE_DECK if run.phase == "super" else ()
            return card_table.chances(card_game(run), state.cards, deck)
        if state.duel:
            return tourney(run).chances(state.duel)
        match run.phase:
            case "sight":
                return {f"sight {one} {other}": 1 for one, other in road.forks(run)}
            case "camp":
                return uniform("apple", content.APPLE_LIVES)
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
        return bool(state.cards and card_game(state.run).has_secret(state.cards))

    def audited(self, state: CampaignState, move: str) -> Mapping[str, int]:
        if state.cards:
            return card_game(state.run).audited(state.cards, move)
        return {"dodges": int(move == "dodge")} if state.run.phase == "clash" else {}

    def score(self, state: CampaignState) -> int:
        return score(state.run)

    def choices(self, state: CampaignState) -> Sequence[str]:
        run = state.run
        if state.cards:
            return card_table.choices(card_game(run), state.cards)
        if state.duel:
            return tourney(run).choices(state.duel)
        return moves.open_moves(run)

    def view(self, state: CampaignState, seat: int) -> CampaignView:
        run = state.run
        return CampaignView(
            run,
            tuple(self.legal_moves(state)) if self.mover(state) == seat else (),
            card_game(run).view(state.cards, seat) if state.cards else None,
            tourney(run).view(state.duel, seat) if state.duel else None,
        )

    def after(self, state: CampaignState, move: str) -> tuple[CampaignState, Events]:
        run, events = state.run, tuple[object, ...]()
        if state.cards:
            game, is_super = card_game(run), run.phase == "super"
            cards, events = card_table.after(game, state.cards, move, is_super)
            if not card_table.is_over(cards, is_super, content.TAVERN_ROUNDS):
                return CampaignState(run, cards), events
            if is_super:
                run = moves.leave_house(run, card_table.debt(cards))
            else:
                run = moves.leave_tavern(run, card_table.gain(game, cards))
        elif state.duel:
            duel, events = tourney(run).after(state.duel, move)
            if not (outcome := tourney(run).outcome(duel)):
                return CampaignState(run, duel=duel), events
            run = moves.leave_tourney(run, won=outcome.result == "win")
        else:
            run = moves.after(run, move)
            if run.phase in ("clash", "camp"):  # There is nothing to tell until chance has moved.
                return CampaignState(run), ()
        return _entering(run), (*events, Moved(move, run))


def _entering(run: Run) -> CampaignState:
    """The state at the start of the run's phase, with its contest set up if it has one."""
    if run.phase == "tourney":
        mine, his = tourney_health(run)
        duel = DuelState((mine * UNIT, his * UNIT), tourney(run).start().stamina)
        return CampaignState(run, duel=duel)
    return CampaignState(run, card_game(run).start() if run.phase in ("tavern", "super") else None)
