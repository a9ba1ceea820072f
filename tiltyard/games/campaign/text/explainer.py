"""The coach's text in a run. It always explains the current encounter alone."""

from collections.abc import Sequence

from tiltyard.core.advice import SURE, Advice
from tiltyard.games.campaign.rules import contests, road
from tiltyard.games.campaign.rules.game import Campaign, CampaignView
from tiltyard.games.campaign.rules.run import Run
from tiltyard.games.campaign.text import beasts, names
from tiltyard.games.campaign.text.standing import status
from tiltyard.games.cards.rules.game import Cards
from tiltyard.games.cards.rules.parameters import CardsRules
from tiltyard.games.cards.text.explainer import CardsExplainer
from tiltyard.games.duel.rules.moves import ACTIONS
from tiltyard.games.duel.text.explainer import DuelExplainer
from tiltyard.games.duel.text.words import action
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import capital
from tiltyard.i18n.numbers import fixed, percent
from tiltyard.session.coach.explainer import Explainer


class CampaignExplainer(Explainer[Campaign]):
    def label(self, move: str) -> str:
        if move.startswith("fight"):
            return beasts.name(move.split()[1])
        if move.startswith("buy"):
            return names.ware(move.split()[1])
        if move in ACTIONS:
            return action(move)
        labels = {"flee": _("Flee"), "camp": _("Camp"), "tourney": _("With no change")}
        labels |= {"inn": _("The inn"), "lesson": _("A fencing lesson")}
        return labels.get(move) or CardsExplainer(Cards(CardsRules())).label(move)

    def shown(self, advice: Advice) -> Sequence[str]:
        """The options to list. In a town, these are the tourney and whatever changes its odds."""
        if not (now := advice.options.get("tourney")):
            return super().shown(advice)
        changes = (m for m, one in advice.options.items() if abs(one.worth - now.worth) > 0.0005)
        return ["tourney", *changes]

    def place(self, view: CampaignView) -> str:
        return names.chapter(view.run.chapter)

    def position(self, view: CampaignView) -> str:
        return status(view.run).text

    def heading(self, view: CampaignView) -> str:
        if view.cards:
            return _("Coach: your chance in this round")
        if view.run.phase == "road":
            return ""
        return _("Coach: your chance in this tourney, with no mistakes")

    def why(self, view: CampaignView, advice: Advice) -> str:
        run = view.run
        if view.duel and not advice.options[advice.best].worth:
            return _("This one cannot be won any longer.")
        if view.duel:
            return DuelExplainer(contests.tourney(run)).why(view.duel, advice)
        if view.cards and advice.options:
            return CardsExplainer(contests.card_table(run)).why(view.cards, advice)
        if view.cards and contests.faces_a_novice(run):
            return _("The odds are with you, so a larger bet wins more on average, and risks more.")
        if view.cards and run.phase == "tavern":
            return _("Against her every deal is even, so a bet changes only the risk.")
        if run.phase == "road":
            return _on_the_road(run, advice)
        return self._in_town(advice) if "tourney" in advice.options else _("This choice is yours.")

    def _in_town(self, advice: Advice) -> str:
        chances = {move: option.worth for move, option in advice.options.items()}
        best, now = max(chances, key=chances.__getitem__), chances["tourney"]
        if now >= SURE:
            return _("This tourney is as good as won. Spend for the road and for the champion.")
        if advice.is_lost:
            return _("This tourney is as good as lost, and no one thing here changes that.")
        if chances[best] - now <= 1 - SURE:
            return _("Nothing here would raise your chance of {now}.").format(now=percent(now, 1))
        reason = _("{move} would help most: the chance rises from {now} to {then}.")
        return capital(
            reason.format(
                move=self.label(best), now=percent(now, 1), then=percent(chances[best], 1)
            )
        )


def _on_the_road(run: Run, advice: Advice) -> str:
    left = {m.split()[1]: one.worth for m, one in advice.options.items() if m.startswith("fight")}
    if not left:
        return _("Neither fight is open to you.")
    ranked = sorted(left, key=left.__getitem__)
    dear, cheap = (road.forecast(run, name) for name in (ranked[0], ranked[-1]))
    riskiest = min(left, key=lambda name: road.forecast(run, name).survival(run.lives))
    if (risk := 1 - road.forecast(run, riskiest).survival(run.lives)) > 0:
        reason = _("{name} kills you {share} of the time.")
        return capital(reason.format(name=beasts.name(riskiest), share=percent(risk)))
    if len(left) == 1:
        reason = _("{cheap} is the only one that you can fight, and pays {pay} in gold.")
    elif dear.gold > cheap.gold:
        reason = _("{cheap} leaves you {lives} more lives, but {dear} pays {gold} more in gold.")
    else:
        reason = _("{cheap} leaves you {lives} more lives than {dear}, and pays no less.")
    return capital(
        reason.format(
            cheap=beasts.name(ranked[-1]),
            dear=beasts.name(ranked[0]),
            lives=fixed(left[ranked[-1]] - left[ranked[0]], 1),
            gold=dear.gold - cheap.gold,
            pay=cheap.gold,
        )
    )
