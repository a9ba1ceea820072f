from dataclasses import dataclass

from tiltyard.core.game import CHANCE, Game, Outcome
from tiltyard.core.rules import Rules, setting
from tiltyard.frontends.spec import Spec
from tiltyard.i18n.lines import Line, Question, in_one_line, numbered
from tiltyard.session.narrator import Narrator
from tiltyard.session.spec import Variant


@dataclass(frozen=True)
class CoinRules(Rules):
    tosses: int = setting(2, 1, 9, "броски")


class Coin(Game):
    """A state is the moves so far: a call, a toss, a call, a toss."""

    seats, notation, presets = 1, "heads|tails", {"classic": CoinRules()}

    def start(self):
        return ()

    def outcome(self, state):
        if len(state) == 2 * self.rules.tosses:
            return Outcome("win" if state[::2] == state[1::2] else "loss", "tossed")
        return None

    def mover(self, state):
        return CHANCE if len(state) % 2 else 0

    def chances(self, state):
        return {"heads": 1, "tails": 1}

    def choices(self, state):
        return ("heads", "tails")

    def view(self, state, seat):
        return state

    def after(self, state, move):
        return (*state, move), ((state[-1], move),) if len(state) % 2 else ()


class CoinNarrator(Narrator):
    def opening(self):
        return [Line("Call the coin.")]

    def describe(self, event, before):
        return [Line("You called {}, and it fell {}.".format(*event))]

    def question(self, view):
        options = numbered({"heads": "heads", "tails": "tails"})
        return Question([Line(f"Toss {len(view) // 2 + 1}")], in_one_line(options), options)

    def closing(self, state, outcome):
        return [Line(), Line(f"It is a {outcome.result}.")]

    def summary(self):
        return self.rules_title()


class CoinSpec(Spec):
    name, title, summary, about = "coin", "The Coin", "call a coin", "Heads or tails?"
    variants = (Variant("classic", "Two tosses", "Call both", ""),)

    def game(self):
        return Coin

    def narrator(self):
        return CoinNarrator
