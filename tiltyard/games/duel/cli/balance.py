"""`tiltyard lab balance`."""

from argparse import Namespace

from tiltyard.core.errors import Refusal
from tiltyard.core.progress import Progress, part
from tiltyard.frontends.commands.fetching import KERNELS, OPTIMISER, WORKERS
from tiltyard.frontends.commands.lab import add_jobs, add_output, compute, present
from tiltyard.frontends.commands.options import add_rules, chosen_rules
from tiltyard.frontends.commands.outputs import check_outputs
from tiltyard.frontends.commands.parser import Parser, checked, whole_number
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.games.duel.cli.table import figures_of
from tiltyard.games.duel.rules.parameters import DuelRules
from tiltyard.games.duel.rules.ranges import check_builds, default_ranges, parse_range
from tiltyard.games.duel.rules.strategies import PERFECT
from tiltyard.games.duel.text.balance import comparison, result
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Figures
from tiltyard.session.spec import GameSpec
from tiltyard.store.files import blamed_on, write_whole
from tiltyard.store.rules_file import VERSION, rules_text


def setup(spec: GameSpec, parser: Parser) -> None:
    add_rules(parser, spec)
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
    add_output(parser)
    parser.set_defaults(run=_run)


def _run(arguments: Namespace, terminal: Terminal) -> None:
    rules, jobs = chosen_rules(arguments), arguments.jobs
    ranges = dict(arguments.vary or default_ranges(rules))
    if len(ranges) < len(arguments.vary or ()):
        raise Refusal("--vary names one key twice")
    check_builds(rules)
    check_outputs([arguments.out], (".toml", ".txt"), [arguments.rules])

    def work(progress: Progress) -> Figures:
        from tiltyard.games.duel.solver.search.fair_rules import fair_rules

        before = _measured(rules, jobs, part(progress, 0, 0.08))
        found = fair_rules(rules, ranges, arguments.seed, jobs, part(progress, 0.08, 0.97))
        after = _measured(found, jobs, part(progress, 0.97, 1))
        return {"rules": found.values(), "before": before, "after": after, "seed": arguments.seed}

    figures = compute(_("Searching"), work, KERNELS + WORKERS + OPTIMISER)
    usual = DuelRules().values()
    changed = {key: one for key, one in figures["rules"].items() if one != usual[key]}
    text = rules_text({"version": VERSION, "game": arguments.spec.name, **changed})
    if arguments.out:
        with blamed_on(arguments.out):
            write_whole(arguments.out, text.encode())
    present(arguments, terminal, figures, comparison)
    if not arguments.json:
        terminal.show(result(ranges, text, arguments.out))


def _measured(rules: DuelRules, jobs: int | None, progress: Progress) -> Figures:
    from tiltyard.games.duel.solver.match_ups import match_ups
    from tiltyard.games.duel.solver.search.evenness import evenness

    table = match_ups(rules, PERFECT, progress, jobs)
    return {**evenness(table)._asdict(), "table": figures_of(table, PERFECT)}
