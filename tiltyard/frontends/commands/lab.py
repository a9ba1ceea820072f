"""What the commands of `tiltyard lab` share."""

import json
import os
from argparse import Namespace
from collections.abc import Callable, Sequence
from typing import TypeVar

from tiltyard.core.chance import fresh_seed
from tiltyard.core.progress import Progress
from tiltyard.frontends.commands.fetching import fetch
from tiltyard.frontends.commands.options import add_rules
from tiltyard.frontends.commands.parser import Command, Parser, whole_number
from tiltyard.frontends.console.progress import Label, run_with_progress
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Figures, Lines
from tiltyard.session.libraries import needing_libraries
from tiltyard.session.spec import GameSpec
from tiltyard.store.csv_text import csv_text
from tiltyard.store.home import cache_folder

T = TypeVar("T")


def lab_command(
    spec: GameSpec,
    summary: str,
    run: Callable[[Namespace, Terminal], None],
    add_arguments: Callable[[Parser], None] = lambda _parser: None,
    csv: bool = False,
) -> Command:
    """A command that takes `--rules` and `--json`, besides its own arguments."""

    def setup(parser: Parser) -> None:
        add_arguments(parser)
        add_rules(parser, spec)
        add_output(parser, csv)
        parser.set_defaults(run=run)

    return Command(setup, summary)


def add_output(parser: Parser, csv: bool = False) -> None:
    forms = parser.add_mutually_exclusive_group()
    forms.add_argument("--json", action="store_true", help=_("print one JSON object"))
    if csv:
        forms.add_argument("--csv", action="store_true", help=_("print CSV"))


def add_sampling(parser: Parser, jobs: bool = True) -> None:
    same, any_seed = _("the same seed gives the same result"), whole_number(-(2**63))
    parser.add_argument("--seed", type=any_seed, default=fresh_seed(), metavar="N", help=same)
    if jobs:
        add_jobs(parser)


def add_jobs(parser: Parser) -> None:
    how_many = _("how many cores to use (default: all); the result is the same")
    parser.add_argument("--jobs", type=whole_number(1, 1024), metavar="N", help=how_many)


def compute(label: Label, work: Callable[[Progress], T], needs: Sequence[str] = ()) -> T:
    """Fetches the libraries in `needs`, and runs the work with a progress line.

    The work should import the solver itself, so that progress shows and Ctrl-C works meanwhile.
    """
    fetch(needs)
    if "matplotlib" in needs:
        _set_up_matplotlib()
    with needing_libraries():
        return run_with_progress(label, work)


def _set_up_matplotlib() -> None:
    """Before it loads, tells it to keep its list of fonts in our cache, quietly if that fails."""
    import logging

    os.environ.setdefault("MPLCONFIGDIR", os.path.join(cache_folder(), "matplotlib"))
    logging.getLogger("matplotlib").setLevel(logging.ERROR)


def present(
    arguments: Namespace,
    terminal: Terminal,
    figures: Figures,
    as_lines: Callable[[Figures, int], Lines],
    as_rows: Callable[[Figures], list[list[object]]] | None = None,
) -> None:
    """Prints the figures in the form asked for. A command that has `--csv` gives `as_rows`."""
    if arguments.json:
        terminal.output.write_data(json.dumps(figures, allow_nan=False) + "\n")
    elif as_rows and arguments.csv:
        terminal.output.write_data(csv_text(as_rows(figures)))
    else:
        terminal.show(as_lines(figures, terminal.output.width))
