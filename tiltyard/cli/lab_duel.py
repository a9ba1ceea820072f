"""The lab's commands for one pair of fighters."""

from argparse import Namespace
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from tiltyard.cli.common import add_rules, chosen_rules
from tiltyard.cli.lab import Figures, add_jobs, add_output, add_sampling_seed, compute, present
from tiltyard.cli.parser import Parser, checked, whole_number
from tiltyard.console.terminal import Terminal
from tiltyard.core.chance import fresh_seed
from tiltyard.core.errors import Refusal
from tiltyard.core.progress import Progress, part
from tiltyard.games.duel.fighters import Fighter, parse_fighter
from tiltyard.games.duel.rules import ACTIONS
from tiltyard.games.duel.strategies import PERFECT
from tiltyard.play.opponents import opponent_names
from tiltyard.text.common import solving
from tiltyard.text.lab import duel as text
from tiltyard.text.language import _

if TYPE_CHECKING:
    from tiltyard.lab.duel.arena import Arena


def setup_odds(parser: Parser) -> None:
    _add_fighters(parser)
    parser.set_defaults(run=_odds)


def setup_simulate(parser: Parser) -> None:
    _add_fighters(parser)
    how_many = _("how many fights to play (default: 10000)")
    fights = whole_number(1, 10**12)
    parser.add_argument("--fights", type=fights, default=10_000, metavar="N", help=how_many)
    add_sampling_seed(parser)
    add_jobs(parser)
    parser.set_defaults(run=_simulate)


def setup_solve(parser: Parser) -> None:
    _add_pair(parser, checked(_perfect_fighter), _("BUILD"), _("STRENGTH/AGILITY/ENDURANCE"))
    parser.set_defaults(run=_solve)


def _add_fighters(parser: Parser) -> None:
    form = _("STRENGTH/AGILITY/ENDURANCE[:STRATEGY]. Strategies: {names} (default: random)")
    names = ", ".join([*opponent_names("duel"), "bot.py:name"])
    _add_pair(parser, checked(parse_fighter), _("FIGHTER"), form.format(names=names))


def _add_pair(parser: Parser, parse: Callable[[str], Fighter], metavar: str, form: str) -> None:
    parser.add_argument("first", type=parse, metavar=metavar, help=form)
    parser.add_argument("second", type=parse, metavar=metavar, help=_("the foe, in the same form"))
    add_rules(parser, "duel")
    add_output(parser)


def _perfect_fighter(text: str) -> Fighter:
    fighter = parse_fighter(text, PERFECT)
    if fighter.strategy != PERFECT:
        raise Refusal("solving finds the strategies, so give builds alone, such as 4/2/2")
    return fighter


def _arena(arguments: Namespace) -> "Arena":
    from tiltyard.lab.duel.arena import Arena

    builds = (arguments.first.build, arguments.second.build)
    return Arena(chosen_rules(arguments, "duel"), builds)


def _odds(arguments: Namespace, terminal: Terminal) -> None:
    fighters = (arguments.first, arguments.second)

    def work(progress: Progress) -> Figures:
        from tiltyard.lab.duel.odds import exact_odds

        return exact_odds(_arena(arguments), [one.strategy for one in fighters], progress)._asdict()

    present(
        arguments, terminal, compute(_("Counting the odds"), work), partial(text.odds, fighters)
    )


def _simulate(arguments: Namespace, terminal: Terminal) -> None:
    fighters = (arguments.first, arguments.second)
    seed = fresh_seed() if arguments.seed is None else arguments.seed

    def work(progress: Progress) -> Figures:
        from tiltyard.lab.duel.simulation import simulate

        names = [one.strategy for one in fighters]
        tally = simulate(_arena(arguments), names, arguments.fights, seed, arguments.jobs, progress)
        counts = {"wins": tally.wins, "losses": tally.losses, "draws": tally.draws}
        intervals = {key: tally.interval(count) for key, count in counts.items()}
        return {
            "fights": tally.fights,
            **counts,
            "rounds": tally.mean_rounds,
            "intervals": {**intervals, "rounds": tally.rounds_interval()},
            "seed": seed,
        }

    present(arguments, terminal, compute(_("Fighting"), work), partial(text.simulation, fighters))


def _solve(arguments: Namespace, terminal: Terminal) -> None:
    def work(progress: Progress) -> Figures:
        from tiltyard.lab.duel.odds import odds_of_mixes
        from tiltyard.lab.duel.solution import exploitability, solve

        arena = _arena(arguments)
        solution = solve(arena, part(progress, 0, 0.5))
        openings = (mix[arena.start].tolist() for mix in solution.mixes)
        return {
            "value": solution.value,
            "exploitability": exploitability(solution, part(progress, 0.5, 0.8)),
            **odds_of_mixes(arena, solution.mixes, part(progress, 0.8, 1))._asdict(),
            "opening": [dict(zip(ACTIONS, mix, strict=True)) for mix in openings],
            "positions": arena.positions,
        }

    as_lines = partial(text.solution, (arguments.first, arguments.second))
    present(arguments, terminal, compute(solving(), work), as_lines)
