"""The duel's commands in `tiltyard lab`."""

from functools import partial

from tiltyard.frontends.commands.parser import Command
from tiltyard.games.duel.cli import balance, exploit, pair, table
from tiltyard.i18n.language import N_
from tiltyard.session.spec import GameSpec


def lab_commands(spec: GameSpec) -> dict[str, Command]:
    commands = {
        "odds": (pair.setup_odds, N_("the exact odds of a duel")),
        "simulate": (pair.setup_simulate, N_("play many duels, and count the results")),
        "solve": (pair.setup_solve, N_("the equilibrium of a pair of builds")),
        "table": (table.setup, N_("every build against every other")),
        "balance": (balance.setup, N_("search for rules under which the builds are even")),
        "exploit": (exploit.setup, N_("how much a strategy can lose, and where")),
    }
    return {name: Command(partial(setup, spec), about) for name, (setup, about) in commands.items()}
