"""`tiltyard lab tournament`, of strategies or of a class."""

import time
from argparse import Namespace
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from tiltyard.core.errors import Refusal
from tiltyard.core.names import player_name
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
from tiltyard.frontends.commands.lab import add_output, add_sampling, compute, present
from tiltyard.frontends.commands.options import add_rules, chosen_rules
from tiltyard.frontends.commands.parser import Parser, checked, whole_number
from tiltyard.frontends.console.output import print_notice, warn
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.games.duel.cli.files import (
    CHART,
    HTML,
    add_chart,
    bot_files,
    check_outputs,
    ending,
    write_chart,
)
from tiltyard.games.duel.files.roster import read_roster
from tiltyard.games.duel.rules.fighters import parse_build
from tiltyard.games.duel.rules.strategies import PERFECT
from tiltyard.games.duel.text import tournament as text
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Figures
from tiltyard.session.libraries import needing_libraries
from tiltyard.session.spec import GameSpec
from tiltyard.store.csv_text import csv_text
from tiltyard.store.files import blamed_on, write_whole
from tiltyard.store.tables import is_workbook

if TYPE_CHECKING:
    from tiltyard.games.duel.solver.classroom import Classroom

_SLOW_SECONDS = 3


def setup(spec: GameSpec, parser: Parser) -> None:
    who = _("two or more: built-in names, path/to/bot.py:name or run:COMMAND; bots are run as code")
    parser.add_argument("names", nargs="*", type=player_name, metavar=_("STRATEGY"), help=who)
    parser.add_argument(
        "--builds",
        type=checked(lambda text: [parse_build(one) for one in text.split(",")]),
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
    add_chart(parser, _("draw the ranking in a .png, .svg or .pdf file"))
    add_rules(parser, spec)
    add_output(parser, csv=True)
    parser.set_defaults(run=_run)


class _Label:
    """The progress line's label, which names whoever keeps the tournament waiting."""

    def __init__(self) -> None:
        self.awaiting(())

    def awaiting(self, names: Sequence[str]) -> None:
        self._names, self._since = names, time.monotonic()

    def __call__(self) -> str:
        return text.waiting_for(
            self._names if time.monotonic() > self._since + _SLOW_SECONDS else ()
        )


def _run(arguments: Namespace, terminal: Terminal) -> None:
    key = "name" if arguments.roster else "strategy"
    figures, files = _of_a_class(arguments) if arguments.roster else (_of_strategies(arguments), {})
    failure = _write(files)
    if arguments.csv:
        terminal.output.write_data(csv_text(_csv_rows(figures["ranking"], key)))
    else:
        present(arguments, terminal, figures, text.classroom if arguments.roster else text.ranking)
    if arguments.chart:
        write_chart(arguments.chart, partial(_chart, figures, key))
    if failure:
        raise failure


def _of_strategies(arguments: Namespace) -> Figures:
    if arguments.out:
        raise Refusal("--out writes a class's results, so it needs --roster")
    rules, label, forfeits = chosen_rules(arguments), _Label(), list[Refusal]()
    check_outputs([arguments.chart], CHART, [arguments.rules, *bot_files(arguments.names)])

    def work(progress: Progress) -> Figures:
        from tiltyard.games.duel.solver.tournament import tournament, usual_builds

        names = {name: name for name in arguments.names}
        builds = list(dict.fromkeys(arguments.builds or usual_builds(rules)))
        options = (arguments.fights or 100, arguments.seed, arguments.jobs)
        found = tournament(rules, names, builds, *options, progress, label.awaiting)
        forfeits.extend(found.forfeits.values())
        return {"ranking": found.rows(), "builds": list(map(str, builds)), "seed": arguments.seed}

    if len(set(arguments.names)) < 2:
        raise Refusal("a tournament needs at least two different strategies")
    figures = compute(label, work, KERNELS + WORKERS + CHARTS * bool(arguments.chart))
    for forfeit in forfeits:
        warn(forfeit)
    return figures


def _of_a_class(arguments: Namespace) -> tuple[Figures, dict[str, bytes]]:
    """Returns the results, and the content of each file that `--out` names."""
    if arguments.names or arguments.builds:
        raise Refusal("a roster names the bots and their builds, so give no others")
    rules, label = chosen_rules(arguments), _Label()
    fetch(WORKBOOKS * is_workbook(arguments.roster))
    with needing_libraries():
        roster = read_roster(arguments.roster, rules, warn)
    bots = bot_files([one.bot for one in roster.students], roster.path)
    inputs = [arguments.roster, arguments.rules, *bots]
    check_outputs(arguments.out, (*HTML, ".xlsx"), inputs)
    check_outputs([arguments.chart], CHART, inputs)

    def work(progress: Progress) -> tuple[Figures, dict[str, bytes]]:
        from tiltyard.games.duel.solver.classroom import class_tournament

        writers = {path: _writer(path) for path in arguments.out}
        options = (arguments.fights, arguments.seed, arguments.jobs)
        held = class_tournament(rules, roster, *options, progress, label.awaiting, arguments.trust)
        figures = {"ranking": held.rows(), "fights": held.fights, "seed": held.seed}
        return figures, {path: write(held) for path, write in writers.items()}

    needs: list[str] = [*WORKERS, *SANDBOX, *CHARTS * bool(arguments.chart)]
    needs += KERNELS * any(one.bot == PERFECT for one in roster.students)
    for path in arguments.out:
        needs += WORKBOOKS if _takes_workbook(path) else TEMPLATES
    return compute(label, work, list(dict.fromkeys(needs)))


def _takes_workbook(path: str) -> bool:
    return ending(path) == ".xlsx"


def _writer(path: str) -> Callable[["Classroom"], bytes]:
    """Imports the writer before the fights, so that a missing library wastes none of them."""
    if _takes_workbook(path):
        from tiltyard.games.duel.report.classroom.workbook import classroom_workbook

        return classroom_workbook
    from tiltyard.games.duel.report.classroom.page import classroom_page

    return lambda held: classroom_page(held).encode()


def _write(files: dict[str, bytes]) -> Refusal | None:
    """Returns the last failure, since one file that is open in Excel must not cost the rest."""
    failure = None
    for path, content in files.items():
        try:
            with blamed_on(path):
                write_whole(path, content)
        except Refusal as refusal:
            if failure:
                warn(failure)
            failure = refusal
        else:
            print_notice(_("The results are written: {path}").format(path=path))
    return failure


def _csv_rows(ranking: list[Figures], key: str) -> list[list[object]]:
    names = [row[key] for row in ranking]
    counts = ("wins", "draws", "losses", "forfeits") if "wins" in ranking[0] else ()
    rows: list[list[object]] = [[key, "score", "low", "high", *counts, *names]]
    for row in ranking:
        against = (row["against"].get(name, {}).get("score") for name in names)
        interval = row["interval"] or (None, None)
        rows.append([row[key], row["score"], *interval, *map(row.get, counts), *against])
    return rows


def _chart(figures: Figures, key: str, file_format: str) -> bytes:
    from tiltyard.games.duel.report.pictures.ranking import ranking_chart

    return ranking_chart(figures["ranking"], key, file_format)
