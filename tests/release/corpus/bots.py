"""Bots as a user of the first release wrote them."""

import random

from tiltyard import api

HABIT = random.random()


@api.positional
def cautious(view):
    if view.me.stamina < 1:
        return "rest"
    return "strike" if view.foe.stamina == 0 else {"half": 1, "block": 2}


def gambler(view):
    return view.legal_moves[0] if random.random() < HABIT / 2 else random.choice(view.legal_moves)


class Cycler:
    calls = 0

    def __call__(self, view):
        self.calls += 1
        return view.legal_moves[self.calls % len(view.legal_moves)]
