"""The duel's commands in `tiltyard lab`: their arguments, and how their figures are shown."""

from argparse import Namespace
from collections.abc import Callable
from functools import partial

from tiltyard.core.errors import Refusal
from tiltyard.core.names import player_name
from tiltyard.frontends.commands.fetching import CHARTS, KERNELS, OPTIMISER, WORKERS
from tiltyard.frontends.commands.lab import add_jobs, add_sampling, compute, lab_command, present
from tiltyard.frontends.commands.options import chosen_rules
from tiltyard.frontends.commands.outputs import (
    CHART,
    bot_files,
    check_outputs,
    write_chart,
    write_output,
)
from tiltyard.frontends.commands.parser import Command, Parser, checked, whole_number
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.games.duel import lab
from tiltyard.games.duel.rules.fighters import Fighter, parse_build, parse_fighter
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.games.duel.rules.ranges import default_ranges, parse_range
from tiltyard.games.duel.rules.strategies import PERFECT, STRATEGY_NAMES
from tiltyard.games.duel.text import balance, match_ups, odds
from tiltyard.i18n.language import N_, _
from tiltyard.i18n.lines import Figures
from tiltyard.session.messages import solving
from tiltyard.session.spec import GameSpec
from tiltyard.store.rules_file import VERSION, rules_text


def lab_commands(spec: GameSpec) -> dict[str, Command]:
    command = partial(lab_command, spec)
    return {
        "odds": command(N_("the exact odds of a duel"), _odds, _add_fighters),
        "simulate": command(N_("play many duels, and count the results"), _simulate, _add_simulate),
        "solve": command(N_("the equilibrium of a pair of builds"), _solve, _add_builds),
        "table": command(N_("every build against every other"), _table, _add_table, csv=True),
        "balance": command(
            N_("search for rules under which the builds are even"), _balance, _add_balance
        ),
        "exploit": command(N_("how much a strategy can lose, and where"), _exploit, _add_exploit),
    }


def _add_pair(parser: Parser, parse: Callable[[str], Fighter], metavar: str, form: str) -> None:
    foe = _("the foe, in the same form")
    parser.add_argument("first", type=checked(parse), metavar=metavar, help=form)
    parser.add_argument("second", type=checked(parse), metavar=metavar, help=foe)


def _pair(arguments: Namespace) -> tuple[tuple[Build, Build], list[str]]:
    """Returns the two fighters' builds, and their strategies."""
    first, second = arguments.first, arguments.second
    return (first.build, second.build), [first.strategy, second.strategy]


def _add_fighters(parser: Parser) -> None:
    form = _("STRENGTH/AGILITY/ENDURANCE[:STRATEGY]. Strategies: {names} (default: random)")
    names = ", ".join([*STRATEGY_NAMES, "bot.py:name"])
    _add_pair(parser, parse_fighter, _("FIGHTER"), form.format(names=names))


def _odds(arguments: Namespace, terminal: Terminal) -> None:
    work = partial(lab.odds, chosen_rules(arguments), *_pair(arguments))
    figures = compute(_("Counting the odds"), work, KERNELS)
    present(arguments, terminal, figures, partial(odds.odds, (arguments.first, arguments.second)))


def _add_simulate(parser: Parser) -> None:
    _add_fighters(parser)
    how_many = _("how many fights to play (default: 10000)")
    fights = whole_number(1, 10**12)
    parser.add_argument("--fights", type=fights, default=10_000, metavar="N", help=how_many)
    add_sampling(parser)


def _simulate(arguments: Namespace, terminal: Terminal) -> None:
    options = (arguments.fights, arguments.seed, arguments.jobs)
    work = partial(lab.simulation, chosen_rules(arguments), *_pair(arguments), *options)
    as_lines = partial(odds.simulation, (arguments.first, arguments.second))
    present(arguments, terminal, compute(_("Fighting"), work, KERNELS + WORKERS), as_lines)


def _add_builds(parser: Parser) -> None:
    _add_pair(parser, _perfect_fighter, _("BUILD"), _("STRENGTH/AGILITY/ENDURANCE"))


def _perfect_fighter(text: str) -> Fighter:
    fighter = parse_fighter(text, PERFECT)
    if fighter.strategy != PERFECT:
        raise Refusal("solving finds the strategies, so give builds alone, such as 4/2/2")
    return fighter


def _solve(arguments: Namespace, terminal: Terminal) -> None:
    builds, _strategies = _pair(arguments)
    work = partial(lab.solution, chosen_rules(arguments), builds)
    as_lines = partial(odds.solution, (arguments.first, arguments.second))
    present(arguments, terminal, compute(solving(), work, KERNELS), as_lines)


def _add_exploit(parser: Parser) -> None:
    who = _("a build and a positional strategy, such as 4/2/2:bot.py:name")
    foe = _("the foe's build")
    parser.add_argument("fighter", type=checked(parse_fighter), metavar=_("FIGHTER"), help=who)
    parser.add_argument("foe", type=checked(parse_build), metavar=_("BUILD"), help=foe)


def _exploit(arguments: Namespace, terminal: Terminal) -> None:
    fighter, foe = arguments.fighter, arguments.foe
    work = partial(lab.weakness, chosen_rules(arguments), (fighter.build, foe), fighter.strategy)
    as_lines = partial(odds.weakness, fighter, foe)
    present(arguments, terminal, compute(solving(), work, KERNELS), as_lines)


def _add_table(parser: Parser) -> None:
    how = _("how both sides fight (default: perfect)")
    parser.add_argument(
        "--strategy", type=player_name, default=PERFECT, metavar=_("NAME"), help=how
    )
    add_jobs(parser)
    chart = _("draw the heat map in a .png, .svg or .pdf file")
    parser.add_argument("--chart", metavar=_("FILE"), help=chart)


def _table(arguments: Namespace, terminal: Terminal) -> None:
    work = partial(lab.table, chosen_rules(arguments), arguments.strategy, arguments.jobs)
    check_outputs([arguments.chart], CHART, [arguments.rules, *bot_files([arguments.strategy])])
    figures = compute(_("Filling in the table"), work, KERNELS + CHARTS * bool(arguments.chart))
    present(arguments, terminal, figures, match_ups.heat_map, match_ups.csv_rows)
    if arguments.chart:
        write_chart(arguments.chart, partial(_table_chart, figures))


def _table_chart(figures: Figures, file_format: str) -> bytes:
    from tiltyard.games.duel.charts import table_chart

    return table_chart(figures, file_format)


def _add_balance(parser: Parser) -> None:
    parser.add_argument(
        "--vary",
        action="append",
        type=checked(parse_range),
        metavar=_("KEY=LOW:HIGH"),
        help=_("a key to tune; repeat it for more (default: clash_chance and build_health)"),
    )
    parser.add_argument("--out", metavar=_("FILE"), help=_("the rules file to write"))
    another = _("another seed may find other rules (default: 0)")
    parser.add_argument("--seed", type=whole_number(-(2**63)), default=0, metavar="N", help=another)
    add_jobs(parser)


def _balance(arguments: Namespace, terminal: Terminal) -> None:
    rules = chosen_rules(arguments)
    ranges = dict(arguments.vary or default_ranges(rules))
    if len(ranges) < len(arguments.vary or ()):
        raise Refusal("--vary names one key twice")
    check_outputs([arguments.out], (".toml", ".txt"), [arguments.rules])
    work = partial(lab.balance, rules, ranges, arguments.seed, arguments.jobs)
    figures = compute(_("Searching"), work, KERNELS + WORKERS + OPTIMISER)
    usual = DuelRules().values()
    changed = {key: one for key, one in figures["rules"].items() if one != usual[key]}
    text = rules_text({"version": VERSION, "game": arguments.spec.name, **changed})
    if arguments.out:
        write_output(arguments.out, text.encode())
    present(arguments, terminal, figures, balance.comparison)
    if not arguments.json:
        terminal.show(balance.result(ranges, text, arguments.out))
