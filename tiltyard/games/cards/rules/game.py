"""The card game's order of play: who moves when, and where each move leads."""

from collections.abc import Mapping, Sequence

from tiltyard.core.game import CHANCE, Events, Game, Outcome
from tiltyard.games.cards.rules import deal, stakes
from tiltyard.games.cards.rules.deck import KINDS, hands, make_ups
from tiltyard.games.cards.rules.parameters import CAST_AT_RANDOM, PRESETS, CardsRules
from tiltyard.games.cards.rules.state import DEBTS, PLAYER, RIVAL, CardsState, CardsView, TableState


class Cards(Game[CardsState, CardsView]):
    seats = 2
    notation = (
        r"round|super|leave|accept|decline|keep|(open|bet) \d+|(throw|swap|draw) [RPS]"
        r"|deal [RPS]{3}|deck \d+,\d+,\d+|(pay|surprise) [a-z]+( [RPS])?"
    )
    presets = PRESETS
    rules: CardsRules

    def start(self) -> CardsState:
        rules = self.rules
        table = TableState("lobby", (rules.chips, rules.chips), rules.deck)
        return CardsState(table._replace(phase="cast") if rules.deck == CAST_AT_RANDOM else table)

    def outcome(self, state: CardsState) -> Outcome | None:
        table = state.table
        if table.phase != "over":
            return None
        if table.ending != "left":
            return Outcome("loss" if table.ending in DEBTS else "win", table.ending)
        balance = self.rules.balance(table.chips[PLAYER])
        return Outcome("win" if balance > 0 else "loss" if balance < 0 else "draw", "left")

    def mover(self, state: CardsState) -> int:
        if state.table.phase in ("cast", "surprise", "deal", "draw"):
            return CHANCE
        return RIVAL if state.table.phase == "open" else state.seat

    def chances(self, state: CardsState) -> Mapping[str, int]:
        match state.table.phase:
            case "cast":
                return {f"deck {r},{p},{s}": 1 for r, p, s in make_ups(self.rules.deck_size)}
            case "deal":
                return {f"deal {hand}": ways for hand, ways in hands(deal.stock(state)).items()}
            case "draw":
                return {f"draw {card}": ways for card, ways in hands(deal.stock(state), 1).items()}
        return stakes.surprises(self.rules, state.table)

    def has_secret(self, state: CardsState) -> bool:
        return bool(state.hands[RIVAL])

    def audited(self, state: CardsState, move: str) -> Mapping[str, int]:
        verb, _, what = move.partition(" ")
        if verb in ("deal", "draw"):
            return {f"{kind} to {state.seat}": what.count(kind) for kind in KINDS}
        return {"surprises": int(what != "none")} if verb == "surprise" else {}

    def choices(self, state: CardsState) -> Sequence[str]:
        table = state.table
        kinds = dict.fromkeys(state.hands[state.seat])
        match table.phase:
            case "lobby":
                return ("round", "super", "leave")
            case "offer":
                return ("accept", "decline")
            case "open":
                most = min(self.rules.max_opening, *table.chips)
                return [f"open {amount}" for amount in range(1, most + 1)]
            case "bet":
                return [f"bet {amount}" for amount in range(table.opening, min(table.chips) + 1)]
            case "swap":
                return ("keep", *(f"swap {kind}" for kind in kinds))
            case "throw":
                return [f"throw {kind}" for kind in kinds]
        return [f"pay {debt}" for debt in DEBTS]

    def obvious_move(self, state: CardsState) -> str | None:
        throws = self.choices(state) if state.table.phase == "throw" else ()
        return throws[0] if len(throws) == 1 else None

    def view(self, state: CardsState, seat: int) -> CardsView:
        table = state.table
        if table.phase == "draw" and state.seat != seat:  # Even the fact of a swap is secret.
            table = table._replace(phase="swap")
        moves = tuple(self.legal_moves(state)) if self.mover(state) == seat else ()
        return CardsView(self.rules, seat, table, state.hands[seat], state.swapped[seat], moves)

    def after(self, state: CardsState, move: str) -> tuple[CardsState, Events]:
        verb, _, what = move.partition(" ")
        match verb:
            case "deal":
                return deal.deal(state, what)
            case "swap":
                return deal.give_up(state, what), ()
            case "keep" | "draw":
                return deal.finish_swap(state, what)
            case "throw" if state.seat == PLAYER:
                return state._replace(seat=RIVAL, pending=what), ()
            case "throw":
                return deal.show_down(self.rules, state, what)
        table, happened = stakes.after(self.rules, state.table, verb, what)
        return CardsState(table), happened
