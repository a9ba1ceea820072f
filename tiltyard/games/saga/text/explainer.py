"""The coach's text in a saga."""

from tiltyard.core.advice import Advice
from tiltyard.games.cards.text.explainer import CardsExplainer
from tiltyard.games.cards.text.words import card_in_passing
from tiltyard.games.saga.rules import maps
from tiltyard.games.saga.rules.content import BASIC_MOVES
from tiltyard.games.saga.rules.game import Saga, SagaView, table_of
from tiltyard.games.saga.text import fights
from tiltyard.games.saga.text.duels import duel_text
from tiltyard.games.saga.text.names import Names
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import capital
from tiltyard.i18n.numbers import percent, rough_percent
from tiltyard.session.coach.explainer import Explainer, with_outlook


class SagaExplainer(Explainer[Saga]):
    def __init__(self, game: Saga) -> None:
        super().__init__(game)
        self._names = Names(game.words)
        self._cards = CardsExplainer(table_of(game.start().run))

    def label(self, move: str) -> str:
        if move in (*BASIC_MOVES, *self.game.content.techniques):
            return self._names.move(move)
        return _(fights.TACTICS[move]) if move in fights.TACTICS else self._cards.label(move)

    def label_in(self, view: SagaView, move: str) -> str:
        if view.duel or view.cards or view.run.phase == "fight":
            return self.label(move)
        if move == "town":
            return self._names.town(view.run)
        return self._names.place(maps.destination(view.run, move))

    def place(self, view: SagaView) -> str:
        assert view.duel
        name, number = self._names.rival(view.run, view.run.rival), view.duel.rounds + 1
        return f"{name}, " + _("round {number}").format(number=number)

    def position(self, view: SagaView) -> str:
        assert view.duel
        duel, figures = view.duel, _("Health {0} to {1}, stamina {2} to {3}.")
        amounts = (*duel.health, duel.stance.knight.stamina, duel.stance.rival.stamina)
        return f"{figures.format(*amounts)} {duel_text(self._names, view.run).tell(duel).text}"

    def heading(self, view: SagaView) -> str:
        if view.duel:
            return _("Coach: your chance in this tourney, with no mistakes")
        if view.cards:
            return _("Coach: your chance in this round")
        return "" if view.run.phase in ("map", "fight") else _("Coach")

    def why(self, view: SagaView, advice: Advice) -> str:
        run = view.run
        if view.duel:
            return with_outlook(advice, self.why_not(view, advice, advice.next_best or advice.best))
        if view.cards and run.phase == "tavern":
            card = card_in_passing(run.gambler_likes)
            return _("His favourite is {card}: he throws it whenever he can.").format(card=card)
        if view.cards and advice.options:
            return self._cards.why(view.cards, advice)
        if run.phase == "fight" and (death := advice.foe_mix["death"]) > 0:
            risk = _("Even at best, fighting on kills you {share} of the time.")
            return risk.format(share=rough_percent(death))
        if run.phase == "fight":
            return _("This counts your might as free. You may want it for a later fight.")
        if run.phase == "map":
            return _("Lives are only the price. Weigh what each place gives, and where it leads.")
        if run.phase in ("armourer", "loot", "reward", "event"):
            return _("The odds beside each choice count duels alone, and not the road or gold.")
        return _("This choice is yours.")

    def why_not(self, view: SagaView, advice: Advice, move: str) -> str:
        best, action = advice.best, self._names.move
        cases = [] if advice.looks_as_good(move) else advice.cases_for(best, move, advice.foe_mix)
        reason = _("{best} beats {other} if the rival's move is {deed}: {good} against {bad}.")
        for case in cases:
            good, bad = _told_apart(advice.payoffs[best][case], advice.payoffs[move][case])
            if good != bad:
                words = {"best": action(best), "other": action(move), "deed": action(case)}
                return capital(reason.format(good=good, bad=bad, **words))
        return capital(_("{move} is as good as any.").format(move=action(best)))


def _told_apart(one: float, other: float) -> tuple[str, str]:
    """Two chances as percentages, with a decimal if they would look alike without it."""
    decimals = int(percent(one) == percent(other))
    return percent(one, decimals), percent(other, decimals)
