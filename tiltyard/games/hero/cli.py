"""`tiltyard lab solve hero`."""

from argparse import Namespace
from math import inf

from tiltyard.core.progress import Progress
from tiltyard.frontends.commands.lab import compute, lab_command, present
from tiltyard.frontends.commands.options import chosen_rules
from tiltyard.frontends.commands.parser import Command
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.i18n.language import N_, _
from tiltyard.i18n.lines import Figures, Line, Lines
from tiltyard.i18n.numbers import fixed, percent
from tiltyard.session.messages import solving
from tiltyard.session.spec import GameSpec


def lab_commands(spec: GameSpec) -> dict[str, Command]:
    about = N_("the best chance to win, and the game's length")
    return {"solve": lab_command(spec, about, _solve)}


def _solve(arguments: Namespace, terminal: Terminal) -> None:
    rules = chosen_rules(arguments)

    def work(progress: Progress) -> Figures:
        from tiltyard.games.hero.solver.solution import solve_hero

        solution = solve_hero(rules, progress)
        return {"win": solution.win, "turns": None if solution.turns == inf else solution.turns}

    present(arguments, terminal, compute(solving(), work), _solution_lines)


def _solution_lines(figures: Figures, _width: int) -> Lines:
    lines = [Line(_("The best chance to win: {chance}").format(chance=percent(figures["win"], 4)))]
    if figures["turns"] is None:
        return [*lines, Line(_("These rules cannot be won, and careful play never ends."))]
    length = _("The mean length of a game so played, in turns: {turns}")
    return [*lines, Line(length.format(turns=fixed(figures["turns"], 4)))]
