"""The steps around a deal: surprises, bets, the offer of the Super Game and the payout."""

from tiltyard.core.game import Events
from tiltyard.core.rules import UNIT, units
from tiltyard.games.cards.rules import events
from tiltyard.games.cards.rules.deck import KINDS
from tiltyard.games.cards.rules.parameters import CAST_AT_RANDOM, CardsRules
from tiltyard.games.cards.rules.state import PLAYER, RIVAL, TableState


def surprises(rules: CardsRules, table: TableState) -> dict[str, int]:
    """Returns the weights of the surprises. Each kind that is possible now is equally likely."""
    kinds = {"doubled": 3, "reversed": 3, "invitation": 3}
    kinds |= {f"stacked {kind}": 1 for kind in KINDS}
    if rules.deck == CAST_AT_RANDOM:  # A deck that the player chose is never replaced.
        kinds["recast"] = 3
    if abs(table.chips[PLAYER] - table.chips[RIVAL]) >= 2 * rules.alms:
        kinds["alms"] = 3
    chance = units(rules.surprise_chance)
    weights = {f"surprise {name}": weight * chance for name, weight in kinds.items()}
    weights["surprise none"] = sum(kinds.values()) * (UNIT - chance)
    return {move: weight for move, weight in weights.items() if weight}


def after(rules: CardsRules, table: TableState, verb: str, what: str) -> tuple[TableState, Events]:
    """Makes a move while no cards are held."""
    match verb:
        case "deck":
            rock, paper, scissors = map(int, what.split(","))
            cast = events.DeckCast((rock, paper, scissors))
            table = table._replace(phase="open" if table.surprise else "lobby", deck=cast.deck)
            return table, (cast,)
        case "round":
            return table._replace(phase="surprise"), (events.RoundBegan(table.tally.rounds + 1),)
        case "surprise":
            return _surprise(rules, table, what)
        case "open":
            opening = min(int(what) * (2 if table.surprise == "doubled" else 1), *table.chips)
            return table._replace(phase="bet", opening=opening), (events.Opened(opening),)
        case "bet":
            stake = int(what)
            chips = (table.chips[PLAYER] - stake, table.chips[RIVAL] - stake)
            staked = events.Staked(stake, raised=stake > table.opening)
            return table._replace(phase="deal", chips=chips, stake=stake), (staked,)
        case "super":
            return table._replace(phase="offer"), (events.SuperOffered("asked"),)
        case "accept" | "decline":
            return answer_offer(rules, table, verb == "accept")
    return table._replace(phase="over", ending=what if verb == "pay" else "left"), ()


def _surprise(rules: CardsRules, table: TableState, surprise: str) -> tuple[TableState, Events]:
    if surprise == "none":
        return table._replace(phase="open"), ()
    table = table._replace(phase="open", surprise=surprise)
    announced = events.Surprised(surprise, table.deck_in_play)
    match surprise:
        case "recast":
            return table._replace(phase="cast"), (announced,)
        case "invitation":
            return table._replace(phase="offer"), (announced, events.SuperOffered("invited"))
        case "alms":
            mine, his = table.chips
            giver, gift = (PLAYER, -rules.alms) if mine > his else (RIVAL, rules.alms)
            given = events.AlmsGiven(giver, rules.alms)
            return table._replace(chips=(mine + gift, his - gift)), (announced, given)
    return table, (announced,)


def answer_offer(rules: CardsRules, table: TableState, accepted: bool) -> tuple[TableState, Events]:
    answered = events.SuperAnswered(accepted)
    if accepted:
        return table._replace(phase="deal", in_super=True), (answered,)
    if table.chips[PLAYER] == 0:
        return table._replace(phase="debt"), (answered, events.DebtShown(-rules.balance(0)))
    return table._replace(phase="open" if table.surprise else "lobby"), (answered,)


def settle(rules: CardsRules, table: TableState, winner: int) -> tuple[TableState, Events]:
    won, tally, pot = winner == PLAYER, table.tally, 2 * table.stake
    tally = tally._replace(
        won=tally.won + won, lost=tally.lost + (not won), best_pot=max(tally.best_pot, pot * won)
    )
    chips = (table.chips[PLAYER] + pot * won, table.chips[RIVAL] + pot * (not won))
    cleared = TableState("lobby", chips, table.deck, tally=tally, recent=table.recent)
    if table.in_super and won:
        return cleared._replace(phase="over", super_result=1, ending="super"), ()
    if table.in_super:
        debt = events.DebtShown(-rules.balance(chips[PLAYER], -1))
        return cleared._replace(phase="debt", super_result=-1), (debt,)
    taken = events.PotTaken(winner, table.stake, chips)
    if chips[RIVAL] == 0:
        return cleared._replace(phase="over", ending="bank"), (taken,)
    if chips[PLAYER] == 0:
        return cleared._replace(phase="offer"), (taken, events.SuperOffered("broke"))
    return cleared, (taken,)
