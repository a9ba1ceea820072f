"""The campaign's coach. It judges each encounter by itself, against the actual opponent."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from tiltyard.core.advice import Advice, Appraisal
from tiltyard.core.errors import Refusal
from tiltyard.core.progress import Progress, Work, part, unwatched
from tiltyard.games.campaign.rules import contests, journey, menu, odds, road
from tiltyard.games.campaign.rules.content import RIVALS
from tiltyard.games.campaign.rules.game import Campaign, CampaignView
from tiltyard.games.campaign.rules.run import Run
from tiltyard.games.campaign.solver.reply import Reply
from tiltyard.games.campaign.text.explainer import CampaignExplainer
from tiltyard.games.cards.coach import CardsAdvisor
from tiltyard.games.cards.rules.game import Cards
from tiltyard.games.cards.rules.state import CardsView
from tiltyard.games.duel.rules.game import DuelView
from tiltyard.session.coach.advisor import Advisor


class CampaignAdvisor(Advisor):
    explainer = CampaignExplainer

    def __init__(self, game: Campaign, progress: Progress) -> None:
        self._replies = lru_cache(maxsize=12)(Reply)  # A town offers fewer knights than this.

    def preparation(self, view: CampaignView) -> Work | None:
        """Each tourney that the advice speaks of is solved when it first comes up."""
        fights = [(self._reply(view.run), view.duel)] if view.duel else []
        fights += ((self._reply(one), _start(one)) for one in _choices_in_town(view).values())
        wanted = [(reply, fight) for reply, fight in fights if not reply.is_solved(fight)]

        def solve(progress: Progress) -> None:
            for n, (reply, fight) in enumerate(wanted):
                reply.solve(fight, part(progress, n / len(wanted), (n + 1) / len(wanted)))

        return solve if wanted else None

    def advise(self, view: CampaignView) -> Advice:
        run = view.run
        if view.duel:
            return _in_a_tourney(self._reply(run), view.duel)
        if view.cards:
            return _at_cards(run, view.cards)
        if run.phase == "road":
            return Advice(
                "lives", {m: Appraisal(_lives_after(run, m), 0, 0) for m in view.legal_moves}
            )
        knights = _choices_in_town(view)
        return Advice("chance", {move: self._win_chance(one) for move, one in knights.items()})

    def standing(self, state: Any, seat: int) -> float:
        raise Refusal("the coach judges a campaign's encounters one by one, and not the whole run")

    def _win_chance(self, run: Run) -> Appraisal:
        return Appraisal(max(self._reply(run).chances(_start(run)).values()), 0, 0)

    def _reply(self, run: Run) -> Reply:
        return self._replies(*contests.tourney(run).builds, RIVALS[run.chapter].style)


def _start(run: Run) -> DuelView:
    return contests.tourney(run).view(contests.tourney_start(run), 0)


def _choices_in_town(view: CampaignView) -> dict[str, Run]:
    """The knight who would enter the tourney after each sure move. There are none out of town."""
    if view.run.phase != "town":
        return {}
    sure = (move for move in view.legal_moves if move not in ("tavern", "tourney", "house"))
    return {"tourney": view.run} | {move: journey.after(view.run, move)[0] for move in sure}


def best_of(chances: Mapping[str, float], best: str) -> dict[str, Appraisal]:
    return {
        move: Appraisal(one, max(chances[best] - one, 0), move == best and one > 0)
        for move, one in chances.items()
    }


def _in_a_tourney(reply: Reply, view: DuelView) -> Advice:
    chances = reply.chances(view)
    options = best_of({move: chances[move] for move in view.legal_moves}, next(iter(chances)))
    return Advice("chance", options, reply.rival_mix(view), payoffs=reply.payoffs(view))


def _at_cards(run: Run, view: CardsView) -> Advice:
    if view.table.phase not in ("swap", "throw"):
        return Advice("chance", {})
    if not contests.faces_a_novice(run):
        return against_the_equilibrium(contests.card_table(run), view)
    chances = {f"throw {card}": chance for card, chance in odds.by_throw(view).items()}
    options = best_of(chances, max(chances, key=chances.__getitem__))
    return Advice("chance", options, odds.next_card(view))


def against_the_equilibrium(game: Cards, view: CardsView) -> Advice:
    """A round wins or loses the whole stake, so a move's worth gives its chance."""
    advice = CardsAdvisor(game, unwatched).advise(view)
    options = {
        move: Appraisal((1 + one.worth / advice.stake) / 2, one.cost / advice.stake / 2, one.share)
        for move, one in advice.options.items()
    }
    return Advice("chance", options, advice.foe_mix, payoffs=advice.payoffs)


def _lives_after(run: Run, move: str) -> float:
    """The mean lives after a move. No move is called best: gold and days have no fixed worth."""
    if run.super_game and menu.overruns(run, move):  # Running late now ends the run.
        return 0
    if move == "flee":
        return run.lives + road.flight(run)[0]
    if move == "camp":
        low, high = road.HERO.apple_lives
        gains = [road.camp_healing(run, apple) for apple in range(low, high + 1)]
        return run.lives + sum(gains) / len(gains)
    fight = road.forecast(run, move.split()[1])
    mean = 0.0
    for wound, chance in ((fight.wound, 100 - fight.dodge), (fight.dodged_wound, fight.dodge)):
        if not road.HERO.overcomes(wound, run.lives):
            hurt = run._replace(lives=run.lives - wound)
            mean += (hurt.lives + hurt.healing(fight.healing)) * chance / 100
    return mean
