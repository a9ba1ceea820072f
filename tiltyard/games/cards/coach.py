"""The card game's coach. It counts chips, against a rival who plays the equilibrium."""

from functools import lru_cache

from tiltyard.core.advice import Advice, Appraisal
from tiltyard.core.progress import Progress
from tiltyard.games.cards.rules.deck import KINDS, compare, hands, remaining
from tiltyard.games.cards.rules.game import Cards
from tiltyard.games.cards.rules.state import CardsState, CardsView
from tiltyard.games.cards.solver.info_sets import Deal, InfoSet, Plan, deal_of, info_set_of, move_at
from tiltyard.games.cards.solver.reply import belief_at, next_card, worths
from tiltyard.games.cards.solver.solution import solve_deal, trembling
from tiltyard.games.cards.text.explainer import CardsExplainer
from tiltyard.session.coach.advisor import Advisor

_WITH_CARDS = ("swap", "throw")


class CardsAdvisor(Advisor):
    explainer = CardsExplainer
    measure = "chips"
    thresholds = (0.03, 0.15, 0.4)

    def __init__(self, game: Cards, _progress: Progress) -> None:
        self._game = game

    def advise(self, view: CardsView) -> Advice:
        if view.table.phase not in _WITH_CARDS:  # Every deal is even, so bets change only the risk.
            return Advice(self.measure, dict.fromkeys(view.legal_moves, Appraisal(0, 0, 0)))
        deal, info_set, rules = deal_of(view), info_set_of(view), view.rules
        stake = rules.super_stake / rules.chip_value if view.table.in_super else view.table.stake
        found, foe_mix = _prospects(deal, info_set)
        mix, top = solve_deal(deal)[info_set], max(found.values())
        options = {
            move_at(info_set, card): Appraisal(
                stake * worth, 0 if mix[card] else stake * (top - worth), mix[card]
            )
            for card, worth in found.items()
        }
        payoffs = _after_each_draw(deal, info_set) if info_set.swapping else {}
        return Advice(self.measure, options, foe_mix, stake, payoffs)

    def answers(self, view: CardsView, move: str) -> dict[str, float]:
        if view.table.phase != "throw":
            return {}
        advice, card = self.advise(view), move[-1]
        worths = {his: advice.stake * compare(card, his, view.table.reversed) for his in KINDS}
        # Whatever part of the throw's worth the wins and the losses do not explain is the tie's.
        decided = sum(share * worths[his] for his, share in advice.foe_mix.items())
        if ties := advice.foe_mix.get(card):
            worths[card] = (advice.options[move].worth - decided) / ties
        return {f"throw {his}": worth for his, worth in worths.items()}

    def standing(self, state: CardsState, seat: int) -> float:
        table, rules = state.table, self._game.rules
        super_result = -table.super_result if seat else table.super_result
        gained = rules.balance(table.chips[seat] + table.stake, super_result) / rules.chip_value
        if table.phase in _WITH_CARDS:
            advice = self.advise(self._game.view(state, seat))
            gained += advice.options[advice.best].worth
        return gained

    def is_graded(self, view: CardsView) -> bool:
        return view.table.phase in _WITH_CARDS and len(view.legal_moves) > 1


def _after_each_draw(deal: Deal, info_set: InfoSet) -> dict[str, dict[str, float]]:
    """Each swap's worth in stakes, for each card that may lie on top of the deck."""
    draws = hands(remaining(deal.deck, info_set.hand), 1)
    return {
        move_at(info_set, given): {
            drawn: max(_prospects(deal, info_set.after_swap(given, drawn))[0].values())
            for drawn in draws
        }
        for given in info_set.moves
    }


@lru_cache(maxsize=8192)
def _prospects(deal: Deal, info_set: InfoSet) -> tuple[dict[str, float], dict[str, float]]:
    """The moves' worths in stakes, and the chances of the rival's card."""
    plan = _shaky_plan(deal)
    return worths(deal, plan, info_set), next_card(plan, belief_at(deal, plan, info_set))


@lru_cache(maxsize=64)
def _shaky_plan(deal: Deal) -> Plan:
    return trembling(solve_deal(deal))
