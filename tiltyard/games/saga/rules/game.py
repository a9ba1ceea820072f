"""A run's order of play. In a contest, the moves go to the duel or the card game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, cast

from tiltyard.core.game import CHANCE, Events, Game, Outcome
from tiltyard.core.rules import Rules, setting
from tiltyard.games.cards.rules.game import Cards
from tiltyard.games.cards.rules.state import RIVAL, CardsState, CardsView
from tiltyard.games.saga.rules import (
    card_table,
    duels,
    fights,
    journey,
    maps,
    menu,
    rewards,
    rounds,
    shortcuts,
    wagers,
)
from tiltyard.games.saga.rules.content import Content, Debt, Winners, Words
from tiltyard.games.saga.rules.rounds import DuelState
from tiltyard.games.saga.rules.run import Moved, Run, score

DRAWING_THE_MAP = ("host", "place", "prize", "roads")
BY_CHANCE = ("champion", *DRAWING_THE_MAP, "bite", "fortune", "stock", "offer", "handicap", "stake")
UNASKED = (*BY_CHANCE, "price")
"""In these phases the knight has no say."""


@dataclass(frozen=True)
class SagaRules(Rules):
    rung: int = setting(1, 1, 20, "ступень")
    own_content: bool = setting(False, 0, 1, "своё_содержание")


class Moment(NamedTuple):
    """One of the knight's moves outside fights and cards, with the position that it was made in."""

    number: int  # This is its place among all the moves of the record.
    run: Run
    duel: DuelState | None
    move: str


class SagaState(NamedTuple):
    run: Run
    cards: CardsState | None = None
    duel: DuelState | None = None
    moves: int = 0
    trail: tuple[Moment, ...] = ()  # The account is made from these.


class SagaView(NamedTuple):
    run: Run
    legal_moves: tuple[str, ...]
    cards: CardsView | None = None
    duel: DuelState | None = None
    seen: str = ""  # This is the gambler's hand, if the knight has the means to see it.


def table_of(run: Run) -> Cards:
    return card_table.game_for(min(run.gold, run.content.rules.stake))


class Saga(Game[SagaState, SagaView]):
    seats = 2  # The second is for the herald, and for the knight's opponent at cards.
    notation = (
        r"(strength|agility|go|price|wager) \d+|(place|claim) \w+( \w+)?|coin [12]"
        r"|(champion|host|prize|roads|choose|ware|buy|sell|tell|deed|handicap|stake|reward) \w+"
        r"|town|hit|heave|guard|flee|dodged|bitten|(un)?lucky|take|pass|fair|onward|house"
        rf"|strike|half|block|rest|{Cards.notation}"
    )
    presets = {"classic": SagaRules()}  # noqa: RUF012 - The base class types it as read-only.
    skips_lone_moves = True
    rules: SagaRules

    def __init__(
        self, rules: SagaRules, content: Content, words: Words | None = None, winners: Winners = ()
    ) -> None:
        """Only the narrator reads `words`, which are the content's names, and `winners`."""
        self.rules, self.content, self.words, self.winners = rules, content, words or {}, winners
        self.notation = "|".join((Saga.notation, *content.techniques))

    def start(self) -> SagaState:
        return SagaState(Run(self.content, self.rules.rung, "champion", self.content.rules.gold))

    def outcome(self, state: SagaState) -> Outcome | None:
        if ending := state.run.ending:
            return Outcome("win" if state.run.is_won else "loss", ending)
        return None

    def mover(self, state: SagaState) -> int:
        if state.cards:
            return table_of(state.run).mover(state.cards)
        if state.duel:
            return state.duel.mover
        return CHANCE if state.run.phase in BY_CHANCE else int(state.run.phase == "price")

    def chances(self, state: SagaState) -> Mapping[str, int]:
        run = state.run
        if state.cards:
            return card_table.chances(table_of(run), state.cards, self.content.rules.house_deck)
        if state.duel:
            return rounds.chances(duels.terms_of(run, run.rival), state.duel)
        match run.phase:
            case "champion":
                return {f"champion {name}": 1 for name in self.content.champions}
            case "stock":
                return {f"ware {name}": 1 for name in rewards.wares(run)}
            case "offer":
                return {f"reward {name}": 1 for name in rewards.drawable(run)}
            case "handicap" | "stake":
                return wagers.chances(run)
            case "fortune":
                chance = menu.success(run, run.event.choices[run.pending])
                return {"lucky": chance, "unlucky": 100 - chance}
            case "bite":
                dodge = fights.under_way(run)[0].dodge
                return {"dodged": dodge, "bitten": 100 - dodge}
        return maps.chances(run)

    def occasion(self, state: SagaState) -> str:
        """Names each draw by its place, so that players of one seed meet the same luck there."""
        run = state.run
        if state.cards and state.cards.table.phase != "cast":
            return ""
        counts: tuple[object, ...] = (len(run.places), len(run.roads), len(run.stock))
        if state.duel:
            counts = (run.super_game * run.is_final, state.duel.rounds, len(state.duel.chosen))
        elif run.phase in ("offer", "handicap", "stake"):
            counts = (len(run.rewards), len(run.wagers))
        elif run.fight:
            counts = (run.fight.turn,)
        place = "town" if run.in_town else (len(run.path), *run.path[-1:])
        return f"{run.phase} {run.chapter} {place} {counts}"

    def has_secret(self, state: SagaState) -> bool:
        return bool(state.cards and table_of(state.run).has_secret(state.cards))

    def audited(self, state: SagaState, move: str) -> Mapping[str, int]:
        if state.cards:
            return table_of(state.run).audited(state.cards, move)
        if state.duel and move.startswith("deed "):
            return {"feints": int(move != f"deed {state.duel.tell}")}
        return {"bites dodged": int(move == "dodged")} if state.run.phase == "bite" else {}

    def score(self, state: SagaState) -> int:
        return score(state.run)

    def choices(self, state: SagaState) -> Sequence[str]:
        run = state.run
        if state.cards:
            return card_table.choices(table_of(run), state.cards)
        if state.duel:
            return rounds.choices(duels.terms_of(run, run.rival), state.duel)
        if run.phase == "price":
            return [f"price {cut}" for cut in wagers.prices(run)]
        return [move for move, reason in menu.menu(run).items() if not reason]

    def view(self, state: SagaState, seat: int) -> SagaView:
        run, cards = state.run, state.cards
        moves = tuple(self.legal_moves(state)) if self.mover(state) == seat else ()
        if not cards:
            return SagaView(run, moves, duel=state.duel)
        peeks = run.phase == "tavern" and run.effects.peek > 0 and cards.table.phase == "throw"
        seen = cards.hands[RIVAL] if peeks else ""
        return SagaView(run, moves, table_of(run).view(cards, seat), seen=seen)

    def finisher(self, state: SagaState) -> Callable[[SagaState], str]:
        def contest(run: Run) -> object:
            return run.phase, len(run.route), len(run.duels)

        def move(now: SagaState) -> str:
            is_over = contest(now.run) != contest(state.run)
            return "" if is_over else shortcuts.finishing_move(now.run, now.duel)

        return move

    def after(self, state: SagaState, move: str) -> tuple[SagaState, Events]:
        (run, cards, duel, _moves, _trail), happened = self._moved(state, move)
        trail = state.trail
        if not state.cards and state.run.phase != "fight" and self.mover(state) == 0:
            trail = (*trail, Moment(state.moves, state.run, state.duel, move))
        return SagaState(run, cards, duel, state.moves + 1, trail), happened

    def _moved(self, state: SagaState, move: str) -> tuple[SagaState, Events]:
        run = state.run
        if state.cards:
            game, is_super = table_of(run), run.phase == "super"
            cards, happened = card_table.after(game, state.cards, move, is_super)
            if not card_table.is_over(cards, is_super, self.content.rules.tavern_rounds):
                return SagaState(run, cards), happened
            if is_super:
                debt = cast(Debt | None, card_table.debt(cards) or None)
                return _entered(journey.leave_house(run, debt), happened)
            return _entered(journey.leave_tavern(run, card_table.gain(game, cards)), happened)
        if state.duel:
            duel, happened = rounds.after(duels.terms_of(run, run.rival), state.duel, move)
            if not duel.is_over:
                return SagaState(run, duel=duel), happened
            return _entered(journey.leave_duel(run, duel), happened)
        return _entered(journey.after(run, move), ())


def _entered(moved: Moved, earlier: Events) -> tuple[SagaState, Events]:
    """Sets up the contest that the run has come to, if any."""
    run, events = moved
    cards = table_of(run).start() if run.phase in ("tavern", "super") else None
    duel = duels.start(run, run.rival) if run.phase == "duel" else None
    return SagaState(run, cards, duel), (*earlier, *events)
