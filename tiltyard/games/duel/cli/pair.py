"""The lab's commands for one pair of fighters."""

from argparse import Namespace
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from tiltyard.core.errors import Refusal
from tiltyard.core.progress import Progress, part
from tiltyard.frontends.commands.fetching import KERNELS, WORKERS
from tiltyard.frontends.commands.lab import add_output, add_sampling, compute, present
from tiltyard.frontends.commands.options import add_rules, chosen_rules
from tiltyard.frontends.commands.parser import Parser, checked, whole_number
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.games.duel.rules.fighters import Fighter, parse_fighter
from tiltyard.games.duel.rules.moves import ACTIONS
from tiltyard.games.duel.rules.strategies import PERFECT, STRATEGY_NAMES
from tiltyard.games.duel.text import odds as text
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Figures
from tiltyard.session.messages import solving
from tiltyard.session.spec import GameSpec

if TYPE_CHECKING:
    from tiltyard.games.duel.solver.tables import DuelTables


def setup_odds(spec: GameSpec, parser: Parser) -> None:
    _add_fighters(spec, parser)
    parser.set_defaults(run=_odds)


def setup_simulate(spec: GameSpec, parser: Parser) -> None:
    _add_fighters(spec, parser)
    how_many = _("how many fights to play (default: 10000)")
    fights = whole_number(1, 10**12)
    parser.add_argument("--fights", type=fights, default=10_000, metavar="N", help=how_many)
    add_sampling(parser)
    parser.set_defaults(run=_simulate)


def setup_solve(spec: GameSpec, parser: Parser) -> None:
    _add_pair(spec, parser, checked(_perfect_fighter), _("BUILD"), _("STRENGTH/AGILITY/ENDURANCE"))
    parser.set_defaults(run=_solve)


def _add_fighters(spec: GameSpec, parser: Parser) -> None:
    form = _("STRENGTH/AGILITY/ENDURANCE[:STRATEGY]. Strategies: {names} (default: random)")
    names = ", ".join([*STRATEGY_NAMES, "bot.py:name"])
    _add_pair(spec, parser, checked(parse_fighter), _("FIGHTER"), form.format(names=names))


def _add_pair(
    spec: GameSpec, parser: Parser, parse: Callable[[str], Fighter], metavar: str, form: str
) -> None:
    parser.add_argument("first", type=parse, metavar=metavar, help=form)
    parser.add_argument("second", type=parse, metavar=metavar, help=_("the foe, in the same form"))
    add_rules(parser, spec)
    add_output(parser)


def _perfect_fighter(text: str) -> Fighter:
    fighter = parse_fighter(text, PERFECT)
    if fighter.strategy != PERFECT:
        raise Refusal("solving finds the strategies, so give builds alone, such as 4/2/2")
    return fighter


def _tables(arguments: Namespace) -> "DuelTables":
    from tiltyard.games.duel.solver.tables import DuelTables

    builds = (arguments.first.build, arguments.second.build)
    return DuelTables(chosen_rules(arguments), builds)


def _odds(arguments: Namespace, terminal: Terminal) -> None:
    fighters = (arguments.first, arguments.second)

    def work(progress: Progress) -> Figures:
        from tiltyard.games.duel.solver.odds import exact_odds

        return exact_odds(
            _tables(arguments), [one.strategy for one in fighters], progress
        )._asdict()

    present(
        arguments,
        terminal,
        compute(_("Counting the odds"), work, KERNELS),
        partial(text.odds, fighters),
    )


def _simulate(arguments: Namespace, terminal: Terminal) -> None:
    fighters, seed = (arguments.first, arguments.second), arguments.seed

    def work(progress: Progress) -> Figures:
        from tiltyard.games.duel.solver.simulation import simulate

        names = [one.strategy for one in fighters]
        tally = simulate(
            _tables(arguments), names, arguments.fights, seed, arguments.jobs, progress
        )
        counts = {"wins": tally.wins, "losses": tally.losses, "draws": tally.draws}
        intervals = {key: tally.interval(count) for key, count in counts.items()}
        return {
            "fights": tally.fights,
            **counts,
            "rounds": tally.mean_rounds,
            "intervals": {**intervals, "rounds": tally.rounds_interval()},
            "seed": seed,
        }

    present(
        arguments,
        terminal,
        compute(_("Fighting"), work, KERNELS + WORKERS),
        partial(text.simulation, fighters),
    )


def _solve(arguments: Namespace, terminal: Terminal) -> None:
    def work(progress: Progress) -> Figures:
        from tiltyard.games.duel.solver.odds import odds_of_mixes
        from tiltyard.games.duel.solver.solution import exploitability, solve

        tables = _tables(arguments)
        solution = solve(tables, part(progress, 0, 0.5))
        openings = (mix[tables.start].tolist() for mix in solution.mixes)
        return {
            "value": solution.value,
            "exploitability": exploitability(solution, part(progress, 0.5, 0.8)),
            **odds_of_mixes(tables, solution.mixes, part(progress, 0.8, 1))._asdict(),
            "opening": [dict(zip(ACTIONS, mix, strict=True)) for mix in openings],
            "positions": tables.positions,
        }

    as_lines = partial(text.solution, (arguments.first, arguments.second))
    present(arguments, terminal, compute(solving(), work, KERNELS), as_lines)
