"""The coach's words in a run: each contest's own, and always for that encounter alone."""

from tiltyard.core.advice import Advice
from tiltyard.games.campaign import contests, road
from tiltyard.games.campaign.content import RIVALS
from tiltyard.games.campaign.game import Campaign, CampaignView
from tiltyard.games.cards.game import Cards
from tiltyard.games.cards.rules import CardsRules
from tiltyard.games.duel.rules import ACTIONS, ATTACKS, BLOCK
from tiltyard.games.duel.strategies import PERFECT
from tiltyard.text.campaign import names
from tiltyard.text.campaign.choices import status
from tiltyard.text.cards.explainer import CardsExplainer
from tiltyard.text.coach.explainer import Explainer
from tiltyard.text.duel.explainer import DuelExplainer
from tiltyard.text.duel.words import action
from tiltyard.text.language import _
from tiltyard.text.numbers import percent


class CampaignExplainer(Explainer[Campaign]):
    def label(self, move: str) -> str:
        if move.startswith("fight"):
            return names.beast(move.split()[1])
        if move in ACTIONS:
            return action(move)
        labels = {"flee": _("Flee"), "camp": _("Camp"), "tourney": _("The tourney")}
        return labels.get(move) or CardsExplainer(Cards(CardsRules())).label(move)

    def place(self, view: CampaignView) -> str:
        return names.chapter(view.run.chapter)

    def position(self, view: CampaignView) -> str:
        return status(view.run).text

    def why(self, view: CampaignView, advice: Advice) -> str:
        return " ".join(
            (self._reason(view, advice), _("I judge this encounter alone, not the run."))
        )

    def _reason(self, view: CampaignView, advice: Advice) -> str:
        run = view.run
        if view.duel and RIVALS[run.chapter].style != PERFECT:
            habit = _("This rival attacks {attacks} of the time here, and blocks {blocks}.")
            attacks = sum(advice.foe_mix[attack] for attack in ATTACKS)
            return habit.format(attacks=percent(attacks), blocks=percent(advice.foe_mix[BLOCK]))
        if view.duel:
            return DuelExplainer(contests.tourney(run)).why(view.duel, advice)
        if view.cards and advice.options:
            return CardsExplainer(contests.card_table(run)).why(view.cards, advice)
        if view.cards and run.phase == "tavern":
            return _("Every deal is even, so a bet changes only the risk.")
        if run.phase == "road":
            risk = min(road.forecast(run, name).survival(run.lives) for name in run.sighted)
            if risk < 1:
                return _("One of these fights kills you {share} of the time.").format(
                    share=percent(1 - risk)
                )
            return _("Neither fight can kill you; weigh the wounds against the gold and the days.")
        if "tourney" in advice.options:
            return _("That is your chance if you ride now, and make no mistake.")
        return _("This choice is yours.")


EXPLAINER = CampaignExplainer
