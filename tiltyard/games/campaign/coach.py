"""The campaign's coach. It judges each encounter by itself, against the actual opponent."""

from typing import Any

from tiltyard.core.advice import Advice, Appraisal
from tiltyard.core.errors import Refusal
from tiltyard.core.progress import Progress, unwatched
from tiltyard.games.campaign.rules import contests, journey, menu, odds, road
from tiltyard.games.campaign.rules.content import RIVALS
from tiltyard.games.campaign.rules.game import Campaign, CampaignView
from tiltyard.games.campaign.rules.run import Run
from tiltyard.games.campaign.solver.player import best_player
from tiltyard.games.campaign.solver.reply import Reply, reply
from tiltyard.games.campaign.text.explainer import CampaignExplainer
from tiltyard.games.cards.coach import CardsAdvisor
from tiltyard.games.cards.rules.state import CardsView
from tiltyard.games.duel.rules.game import DuelView
from tiltyard.session.coach.advisor import Advisor


class CampaignAdvisor(Advisor):
    explainer = CampaignExplainer

    def __init__(self, game: Campaign, progress: Progress) -> None:
        best_player(game, progress)  # This compiles now, to avoid a pause at the final.

    def advise(self, view: CampaignView) -> Advice:
        run = view.run
        if view.duel:
            return _in_a_tourney(run, view.duel)
        if view.cards:
            return _at_cards(run, view.cards)
        if run.phase == "road":
            return Advice(
                "lives", {m: Appraisal(_lives_after(run, m), 0, 0) for m in view.legal_moves}
            )
        if run.phase == "town":
            sure = (move for move in view.legal_moves if move not in ("tavern", "tourney", "house"))
            knights = {"tourney": run} | {move: journey.after(run, move)[0] for move in sure}
            return Advice("chance", {move: _win_chance(one) for move, one in knights.items()})
        return Advice("chance", {})

    def standing(self, state: Any, seat: int) -> float:
        raise Refusal("the coach judges a campaign's encounters one by one, and not the whole run")


def _reply(run: Run) -> Reply:
    return reply(*contests.tourney(run).builds, RIVALS[run.chapter].style)


def _best_of(chances: dict[str, float], best: str) -> dict[str, Appraisal]:
    return {
        move: Appraisal(one, max(chances[best] - one, 0), move == best and one > 0)
        for move, one in chances.items()
    }


def _in_a_tourney(run: Run, view: DuelView) -> Advice:
    chances = _reply(run).chances(view)
    options = _best_of({move: chances[move] for move in view.legal_moves}, next(iter(chances)))
    return Advice("chance", options, _reply(run).rival_mix(view))


def _at_cards(run: Run, view: CardsView) -> Advice:
    if view.table.phase not in ("swap", "throw"):
        return Advice("chance", {})
    if not contests.faces_a_novice(run):
        advice = CardsAdvisor(contests.card_table(run), unwatched).advise(view)
        options = {  # A round wins or loses the whole stake, so its worth gives the chance.
            move: Appraisal(
                (1 + one.worth / advice.stake) / 2, one.cost / advice.stake / 2, one.share
            )
            for move, one in advice.options.items()
        }
        return Advice("chance", options, advice.foe_mix)
    chances = {f"throw {card}": chance for card, chance in odds.by_throw(view).items()}
    return Advice("chance", _best_of(chances, max(chances, key=chances.__getitem__)))


def _win_chance(run: Run) -> Appraisal:
    start = contests.tourney(run).view(contests.tourney_start(run), 0)
    return Appraisal(max(_reply(run).chances(start).values()), 0, 0)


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
