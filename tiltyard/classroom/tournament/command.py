"""`tiltyard lab tournament`: a round robin of strategies, or with `--roster` of a class."""

import time
from argparse import Namespace
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from tiltyard.classroom.tournament import text
from tiltyard.classroom.tournament.roster import read_roster
from tiltyard.core.errors import Refusal
from tiltyard.core.names import player_name
from tiltyard.core.progress import Progress
from tiltyard.frontends.commands import fetching
from tiltyard.frontends.commands.fetching import CHARTS, KERNELS, WORKBOOKS, WORKERS
from tiltyard.frontends.commands.lab import add_sampling, compute, lab_command, present
from tiltyard.frontends.commands.options import chosen_rules
from tiltyard.frontends.commands.outputs import (
    CHART,
    HTML,
    bot_files,
    check_outputs,
    ending,
    write_chart,
    write_outputs,
)
from tiltyard.frontends.commands.parser import Parser, checked, whole_number
from tiltyard.frontends.console.output import print_notice, warn
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.games.duel.rules.fighters import parse_build
from tiltyard.games.duel.rules.strategies import PERFECT
from tiltyard.games.duel.spec import DuelSpec
from tiltyard.i18n.language import N_, _
from tiltyard.i18n.lines import Figures, printable
from tiltyard.session.libraries import needing_libraries
from tiltyard.store.tables import is_workbook

if TYPE_CHECKING:
    from tiltyard.classroom.tournament.round_robin import Classroom

_SLOW_SECONDS = 3


def _add_arguments(parser: Parser) -> None:
    who = _("two or more: built-in names, path/to/bot.py:name or run:COMMAND; bots are run as code")
    parser.add_argument("names", nargs="*", type=player_name, metavar=_("STRATEGY"), help=who)
    parser.add_argument(
        "--builds",
        type=checked(lambda text: [parse_build(one) for one in text.split(",")]),
        default=[],
        metavar="4/2/2,2/4/2",
        help=_("every pair of these builds is played (default: the statement's two)"),
    )
    roster = _("a class instead: a .csv or .xlsx file with the columns name, bot and build")
    parser.add_argument("--roster", metavar=_("FILE"), help=roster)
    trust = _("run a roster's bots outside the sandbox, with all your rights")
    parser.add_argument("--trust", action="store_true", help=trust)
    out = _(
        "with a roster, write the results as an .html page or an .xlsx workbook; may be repeated"
    )
    parser.add_argument("--out", action="append", default=[], metavar=_("FILE"), help=out)
    how_many = _(
        "fights in each seating that has to be sampled (default: 100, or fewer in a class)"
    )
    parser.add_argument("--fights", type=whole_number(1, 10**9), metavar="N", help=how_many)
    add_sampling(parser)
    chart = _("draw the ranking in a .png, .svg or .pdf file")
    parser.add_argument("--chart", metavar=_("FILE"), help=chart)


class _Label:
    """The progress line's label, which names whoever keeps the tournament waiting."""

    def __init__(self) -> None:
        self.awaiting(())

    def awaiting(self, names: Sequence[str]) -> None:
        self._names, self._since = names, time.monotonic()

    def __call__(self) -> str:
        if not self._names or time.monotonic() <= self._since + _SLOW_SECONDS:
            return _("Fighting")
        # A long name keeps its end, which tells one bot's path from another's.
        short = (printable(name if len(name) <= 22 else f"...{name[-19:]}") for name in self._names)
        return _("Waiting for {names}").format(names=" / ".join(short))


def _run(arguments: Namespace, terminal: Terminal) -> None:
    figures, files = _of_a_class(arguments) if arguments.roster else (_of_strategies(arguments), {})
    failure = write_outputs(files)
    as_lines = text.class_ranking if arguments.roster else text.strategy_ranking
    key = "name" if arguments.roster else "strategy"
    present(arguments, terminal, figures, as_lines, partial(text.csv_rows, key))
    if arguments.chart:
        write_chart(arguments.chart, partial(_chart, figures, key))
    if failure:
        raise failure


def _of_strategies(arguments: Namespace) -> Figures:
    if arguments.out:
        raise Refusal("--out writes a class's results, so it needs --roster")
    rules, label = chosen_rules(arguments), _Label()
    check_outputs([arguments.chart], CHART, [arguments.rules, *bot_files(arguments.names)])

    def work(progress: Progress) -> Figures:
        from tiltyard.classroom.tournament.strategies import tournament

        players = {name: name for name in arguments.names}
        options = (arguments.builds, arguments.fights or 100, arguments.seed, arguments.jobs)
        return tournament(rules, players, *options, progress, label.awaiting)

    figures = compute(label, work, KERNELS + WORKERS + CHARTS * bool(arguments.chart))
    for row in figures["ranking"]:
        if row["forfeit"]:
            print_notice(row["forfeit"])
    return figures


def _of_a_class(arguments: Namespace) -> tuple[Figures, dict[str, bytes]]:
    """Returns the results, and the content of each file that `--out` names."""
    if arguments.names or arguments.builds:
        raise Refusal("a roster names the bots and their builds, so give no others")
    rules, label = chosen_rules(arguments), _Label()
    fetching.fetch(WORKBOOKS * is_workbook(arguments.roster))
    with needing_libraries():
        roster = read_roster(arguments.roster, rules, warn)
    bots = [one.bot for one in roster.students]
    inputs = [arguments.roster, arguments.rules, *bot_files(bots, roster.path)]
    check_outputs(arguments.out, (*HTML, ".xlsx"), inputs)
    check_outputs([arguments.chart], CHART, inputs)

    def work(progress: Progress) -> tuple[Figures, dict[str, bytes]]:
        from tiltyard.classroom.tournament.round_robin import class_tournament

        writers = {path: _writer(path) for path in arguments.out}
        options = (arguments.fights, arguments.seed, arguments.jobs)
        held = class_tournament(rules, roster, *options, progress, label.awaiting, arguments.trust)
        figures = {"ranking": held.rows(), "fights": held.fights, "seed": held.seed}
        return figures, {path: write(held) for path, write in writers.items()}

    needs: list[str] = [*WORKERS, *fetching.SANDBOX, *CHARTS * bool(arguments.chart)]
    needs += KERNELS * (PERFECT in bots)
    for path in arguments.out:
        needs += WORKBOOKS if ending(path) == ".xlsx" else fetching.TEMPLATES
    return compute(label, work, list(dict.fromkeys(needs)))


def _writer(path: str) -> Callable[["Classroom"], bytes]:
    """Imports the writer before the fights, so that a missing library wastes none of them."""
    if ending(path) == ".xlsx":
        from tiltyard.classroom.tournament.workbook import classroom_workbook

        return classroom_workbook
    from tiltyard.classroom.tournament.page import classroom_page

    return lambda held: classroom_page(held).encode()


def _chart(figures: Figures, key: str, file_format: str) -> bytes:
    from tiltyard.classroom.tournament.chart import ranking_chart

    return ranking_chart(figures["ranking"], key, file_format)


COMMAND = lab_command(
    DuelSpec(), N_("a round robin of strategies and bots"), _run, _add_arguments, csv=True
)
