"""The saga's coach. He is exact in duels, fights and cards, and only duels are graded."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from tiltyard.core.advice import Advice, Appraisal
from tiltyard.core.errors import Refusal
from tiltyard.core.game import Game
from tiltyard.core.match import Step
from tiltyard.core.progress import Progress, unwatched
from tiltyard.games.cards.coach import CardsAdvisor
from tiltyard.games.cards.rules.game import Cards
from tiltyard.games.cards.rules.state import CardsView
from tiltyard.games.saga.rules import duels, fights, maps, odds, tavern
from tiltyard.games.saga.rules.game import Saga, SagaState, SagaView, table_of
from tiltyard.games.saga.rules.history import THRESHOLDS
from tiltyard.games.saga.rules.run import Run, event_at
from tiltyard.games.saga.text.explainer import SagaExplainer
from tiltyard.session.coach.advisor import Advisor, Contest


class SagaAdvisor(Advisor):
    explainer = SagaExplainer
    measure = "chance"
    thresholds = THRESHOLDS

    def __init__(self, game: Saga, progress: Progress) -> None:
        """Each duel is solved when it is first asked about."""

    def advise(self, view: SagaView) -> Advice:
        run = view.run
        if view.duel:
            solved = odds.against(run, run.rival)
            deeds = duels.terms_of(run, run.rival).likely_deeds(view.duel)
            options = _ranked(odds.by_move(run, view.duel))
            return Advice("chance", options, deeds, 1, solved.payoffs(view.duel))
        if view.cards:
            return _at_cards(view)
        if run.phase == "fight":
            found = fights.prospects(run)
            best = max(fights.attacks(run.might), key=found.__getitem__)
            options = {one: Appraisal(found[one][1], 0, one == best) for one in found}
            return Advice("lives", options, {"death": 1 - found[best][0]})
        roads = view.legal_moves if run.phase == "map" else ()
        return Advice("lives", {move: Appraisal(_lives_after(run, move), 0, 0) for move in roads})

    def is_graded(self, view: SagaView) -> bool:
        return bool(view.duel) and len(view.legal_moves) > 1

    def contests(
        self, game: Game[Any, Any], steps: Sequence[Step[Any]], end: Any
    ) -> Iterator[Contest]:
        def duel_number(step: Step[SagaState]) -> int | None:
            return len(step.before.run.duels) if step.before.duel else None

        for number, group in groupby(steps, duel_number):
            if number is not None:
                own = list(group)
                yield Contest(own[0].before, own, own[-1].after)

    def standing(self, state: SagaState, seat: int) -> float:
        if seat:
            raise Refusal("this game has only one side")
        return odds.chance_now(state.run, state.duel) if state.duel else state.run.duels[-1].won


def _ranked(worths: Mapping[str, float]) -> dict[str, Appraisal]:
    best = max(worths, key=worths.__getitem__)
    return {
        move: Appraisal(one, worths[best] - one, move == best and one > 0)
        for move, one in worths.items()
    }


def _against_the_equilibrium(game: Cards, view: CardsView) -> Advice:
    """The card coach's advice as chances. The whole stake is won or lost, so a worth gives one."""
    advice = CardsAdvisor(game, unwatched).advise(view)
    options = {
        move: Appraisal((1 + one.worth / advice.stake) / 2, one.cost / advice.stake / 2, one.share)
        for move, one in advice.options.items()
    }
    return Advice("chance", options, advice.foe_mix, payoffs=advice.payoffs)


def _at_cards(view: SagaView) -> Advice:
    run, cards = view.run, view.cards
    assert cards
    if cards.table.phase not in ("swap", "throw"):
        return Advice("chance", {})
    if run.phase == "super":
        return _against_the_equilibrium(table_of(run), cards)
    chances = tavern.by_throw(cards, run.gambler_likes, view.seen)
    return Advice("chance", _ranked({f"throw {card}": one for card, one in chances.items()}))


def _lives_after(run: Run, move: str) -> float:
    """The mean lives after a place, if the knight uses all his might and his safest choice."""
    if move == "town":
        return run.lives
    place, rules = maps.destination(run, move), run.content.rules
    match place.kind:
        case "monster" | "guardian":
            left = run.lives - fights.usual_cost(run, place.name, run.might)
            fed = run.healing(run.content.monsters[place.name].feeds + run.effects.thirst)
            return min(left + fed, run.sheet.most_lives) if left > 0 else 0
        case "rival":
            defeat = 1 - odds.chance_against(run, place.name)
            return run.lives - min(rules.defeat, run.lives - 1) * defeat
        case "event" | "camp":
            options = event_at(run.content, place).choices.values()
            sure = (one.then.lives for one in options if one.chance == 100)
            return run.healed(max(sure, default=0)).lives
    return run.healed(rules.ale * (place.kind == "tavern")).lives
