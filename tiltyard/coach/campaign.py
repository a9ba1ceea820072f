"""In a run, the coach hands each encounter to that game's own advisor."""

from functools import lru_cache
from typing import Any

from tiltyard.coach.advisor import Advisor
from tiltyard.coach.cards import CardsAdvisor
from tiltyard.coach.duel import DuelAdvisor
from tiltyard.core.advice import Advice, Appraisal
from tiltyard.core.errors import Refusal
from tiltyard.core.progress import Progress, unwatched
from tiltyard.games.campaign import contests, road
from tiltyard.games.campaign.content import RIVALS
from tiltyard.games.campaign.game import Campaign, CampaignView
from tiltyard.games.campaign.run import Run
from tiltyard.games.duel.game import Duel


class CampaignAdvisor(Advisor):
    def __init__(self, _game: Campaign, progress: Progress) -> None:
        # Any compiling is done now, with progress, and not at the first tourney.
        DuelAdvisor(Duel(contests.TOURNEY, (RIVALS[0].build,) * 2), progress, RIVALS[0].style)

    def advise(self, view: CampaignView) -> Advice:
        run = view.run
        if view.duel:
            return _duel_advisor(contests.tourney(run), RIVALS[run.chapter].style).advise(view.duel)
        if view.cards:
            advisor = CardsAdvisor(contests.card_table(run), unwatched)
            has_cards = view.cards.table.phase in ("swap", "throw")
            return advisor.advise(view.cards) if has_cards else Advice("chips", {})
        if run.phase == "road":
            return Advice(
                "lives", {m: Appraisal(_lives_after(run, m), 0, 0) for m in view.legal_moves}
            )
        if run.phase == "town":
            chance = _duel_advisor(contests.tourney(run), RIVALS[run.chapter].style).standing(
                contests.tourney_start(run), 0
            )
            return Advice("chance", {"tourney": Appraisal(chance, 0, 0)})
        return Advice("chance", {})

    def standing(self, state: Any, seat: int) -> float:
        raise Refusal("the coach judges a campaign's encounters one by one, and not the whole run")


@lru_cache(maxsize=8)
def _duel_advisor(duel: Duel, style: str) -> DuelAdvisor:
    return DuelAdvisor(duel, unwatched, style)


def _lives_after(run: Run, move: str) -> float:
    """On average. No option is called best: what gold and days are worth depends on the run."""
    if move == "flee":
        return run.lives - road.flight(run)[0]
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


ADVISOR = CampaignAdvisor
