"""The coach's text in a run. It always explains the current encounter alone."""

from collections.abc import Sequence

from tiltyard.core.advice import Advice
from tiltyard.games.campaign.rules import contests, road
from tiltyard.games.campaign.rules.game import Campaign, CampaignView
from tiltyard.games.campaign.text import beasts, names
from tiltyard.games.campaign.text.standing import status
from tiltyard.games.cards.rules.game import Cards
from tiltyard.games.cards.rules.parameters import CardsRules
from tiltyard.games.cards.text.explainer import CardsExplainer
from tiltyard.games.duel.rules.parameters import ACTIONS, ATTACKS, BLOCK
from tiltyard.games.duel.text.words import action
from tiltyard.i18n.language import _
from tiltyard.i18n.numbers import percent
from tiltyard.session.coach.explainer import Explainer


class CampaignExplainer(Explainer[Campaign]):
    def label(self, move: str) -> str:
        if move.startswith("fight"):
            return beasts.name(move.split()[1])
        if move.startswith("buy"):
            return names.ware(move.split()[1])
        if move in ACTIONS:
            return action(move)
        labels = {"flee": _("Flee"), "camp": _("Camp"), "tourney": _("As you are")}
        labels |= {"inn": _("The inn"), "lesson": _("A fencing lesson")}
        return labels.get(move) or CardsExplainer(Cards(CardsRules())).label(move)

    def shown(self, advice: Advice) -> Sequence[str]:
        """The options to list. In a town, these are the tourney and whatever changes its odds."""
        if not (now := advice.options.get("tourney")):
            return list(advice.options)
        changes = (m for m, one in advice.options.items() if abs(one.worth - now.worth) > 0.0005)
        return ["tourney", *changes]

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
        if view.duel:
            *_others, second, top = sorted([0, *(one.worth for one in advice.options.values())])
            if top == 0:
                return _("This one cannot be won any longer.")
            habit = _("This rival attacks {attacks} of the time here, and blocks {blocks}.")
            if top - second < 0.0005:
                habit += " " + _("The best move wins soonest.")
            attacks = sum(advice.foe_mix[attack] for attack in ATTACKS)
            return habit.format(attacks=percent(attacks), blocks=percent(advice.foe_mix[BLOCK]))
        if view.cards and contests.faces_a_novice(run) and not advice.options:
            return _("The odds are with you, so a larger bet wins more on average, and risks more.")
        if view.cards and contests.faces_a_novice(run):
            return _("He throws at random, so answer the cards that you have not seen.")
        if view.cards and advice.options:
            return CardsExplainer(contests.card_table(run)).why(view.cards, advice)
        if view.cards and run.phase == "tavern":
            return _("Against her every deal is even, so a bet changes only the risk.")
        if run.phase == "road":
            fights = [move.split()[1] for move in view.legal_moves if move.startswith("fight")]
            if not fights:
                return _("Neither fight is open to you.")
            risk = min(road.forecast(run, name).survival(run.lives) for name in fights)
            if risk < 1:
                return _("One of these fights kills you {share} of the time.").format(
                    share=percent(1 - risk)
                )
            return _("Weigh the wounds against the gold and the days.")
        if "tourney" in advice.options:
            return _("That is this town's tourney, fought without a mistake.")
        return _("This choice is yours.")
