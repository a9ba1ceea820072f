"""`tiltyard lab tournament`: the duel's tournament of strategies, or with `--roster` a class's."""

from argparse import Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING

from tiltyard.classroom.tournament.roster import read_roster
from tiltyard.classroom.tournament.text import class_ranking
from tiltyard.core.errors import Refusal
from tiltyard.core.progress import Progress
from tiltyard.frontends.commands.fetching import (
    CHARTS,
    KERNELS,
    SANDBOX,
    TEMPLATES,
    WORKBOOKS,
    WORKERS,
    fetch,
)
from tiltyard.frontends.commands.lab import add_output, compute
from tiltyard.frontends.commands.options import add_rules, chosen_rules
from tiltyard.frontends.commands.outputs import (
    CHART,
    HTML,
    bot_files,
    check_outputs,
    ending,
    write_output,
)
from tiltyard.frontends.commands.parser import Parser
from tiltyard.frontends.console.output import print_notice, warn
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.games.duel.cli import tournament
from tiltyard.games.duel.rules.strategies import PERFECT
from tiltyard.games.duel.spec import DuelSpec
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Figures
from tiltyard.session.libraries import needing_libraries
from tiltyard.store.tables import is_workbook

if TYPE_CHECKING:
    from tiltyard.classroom.tournament.round_robin import Classroom


def setup(parser: Parser) -> None:
    tournament.add_arguments(parser)
    roster = _("a class instead: a .csv or .xlsx file with the columns name, bot and build")
    parser.add_argument("--roster", metavar=_("FILE"), help=roster)
    trust = _("run a roster's bots outside the sandbox, with all your rights")
    parser.add_argument("--trust", action="store_true", help=trust)
    out = _(
        "with a roster, write the results as an .html page or an .xlsx workbook; may be repeated"
    )
    parser.add_argument("--out", action="append", default=[], metavar=_("FILE"), help=out)
    add_rules(parser, DuelSpec())
    add_output(parser, csv=True)
    parser.set_defaults(run=_run)


def _run(arguments: Namespace, terminal: Terminal) -> None:
    if arguments.roster:
        figures, files = _hold(arguments)
        failure = _write(files)
        tournament.present_ranking(arguments, terminal, figures, "name", class_ranking)
        if failure:
            raise failure
    elif arguments.out:
        raise Refusal("--out writes a class's results, so it needs --roster")
    else:
        tournament.run(arguments, terminal)


def _hold(arguments: Namespace) -> tuple[Figures, dict[str, bytes]]:
    """Plays the tournament. Returns the results, and the content of each file in `--out`."""
    if arguments.names or arguments.builds:
        raise Refusal("a roster names the bots and their builds, so give no others")
    rules, label = chosen_rules(arguments), tournament.WaitingLabel()
    fetch(WORKBOOKS * is_workbook(arguments.roster))
    with needing_libraries():
        roster = read_roster(arguments.roster, rules, warn)
    bots = bot_files([one.bot for one in roster.students], roster.path)
    inputs = [arguments.roster, arguments.rules, *bots]
    check_outputs(arguments.out, (*HTML, ".xlsx"), inputs)
    check_outputs([arguments.chart], CHART, inputs)

    def work(progress: Progress) -> tuple[Figures, dict[str, bytes]]:
        from tiltyard.classroom.tournament.round_robin import class_tournament

        writers = {path: _writer(path) for path in arguments.out}
        options = (arguments.fights, arguments.seed, arguments.jobs)
        held = class_tournament(rules, roster, *options, progress, label.awaiting, arguments.trust)
        figures = {"ranking": held.rows(), "fights": held.fights, "seed": held.seed}
        return figures, {path: write(held) for path, write in writers.items()}

    needs: list[str] = [*WORKERS, *SANDBOX, *CHARTS * bool(arguments.chart)]
    needs += KERNELS * any(one.bot == PERFECT for one in roster.students)
    for path in arguments.out:
        needs += WORKBOOKS if ending(path) == ".xlsx" else TEMPLATES
    return compute(label, work, list(dict.fromkeys(needs)))


def _writer(path: str) -> Callable[["Classroom"], bytes]:
    """Imports the writer before the fights, so that a missing library wastes none of them."""
    if ending(path) == ".xlsx":
        from tiltyard.classroom.tournament.workbook import classroom_workbook

        return classroom_workbook
    from tiltyard.classroom.tournament.page import classroom_page

    return lambda held: classroom_page(held).encode()


def _write(files: dict[str, bytes]) -> Refusal | None:
    """Returns the last failure, since one file that is open in Excel must not cost the rest."""
    failure = None
    for path, content in files.items():
        try:
            write_output(path, content)
        except Refusal as refusal:
            if failure:
                warn(failure)
            failure = refusal
        else:
            print_notice(_("The results are written: {path}").format(path=path))
    return failure
