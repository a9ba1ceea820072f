"""`tiltyard lab report`."""

import os
from argparse import Namespace

from tiltyard.classroom.report.inputs import Inputs, default_fighters
from tiltyard.classroom.report.screens import CaptureError
from tiltyard.classroom.report.title_page import TitlePage, read_title_page
from tiltyard.core.errors import Refusal
from tiltyard.core.progress import Progress
from tiltyard.frontends.commands.fetching import CHARTS, KERNELS, TEMPLATES, WORD, WORKERS
from tiltyard.frontends.commands.lab import add_sampling, compute
from tiltyard.frontends.commands.options import add_rules, chosen_rules
from tiltyard.frontends.commands.outputs import HTML, bot_files, check_outputs, ending, write_output
from tiltyard.frontends.commands.parser import Parser, checked, whole_number
from tiltyard.frontends.console.output import print_notice
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.games.duel.rules.fighters import parse_fighter
from tiltyard.games.duel.spec import DuelSpec
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Line
from tiltyard.store.files import back_up

FIGHTS = 100_000


def setup(parser: Parser) -> None:
    fighters = _(
        "two fighters, each [NAME=]STRENGTH/AGILITY/ENDURANCE[:STRATEGY] "
        "(default: the statement's, 4/2/2 and 2/4/2)"
    )
    parser.add_argument(
        "fighters", nargs="*", type=checked(parse_fighter), metavar=_("FIGHTER"), help=fighters
    )
    out = _("the file to write: .docx for Word, or .html")
    parser.add_argument("--out", required=True, metavar=_("FILE"), help=out)
    parser.add_argument("--title", metavar=_("FILE"), help=_("a file that fills in the title page"))
    add_rules(parser, DuelSpec())
    add_sampling(parser, jobs=False)
    how_many = _("how many fights to play for each estimate (default: {count})")
    fights, how_many = whole_number(1, 10**12), how_many.format(count=FIGHTS)
    parser.add_argument("--fights", type=fights, default=FIGHTS, metavar="N", help=how_many)
    parser.set_defaults(run=_run)


def _run(arguments: Namespace, terminal: Terminal) -> None:
    inputs, path = _inputs(arguments), arguments.out
    title = read_title_page(arguments.title) if arguments.title else TitlePage()
    bots = bot_files([one.strategy for one in arguments.fighters])
    check_outputs([path], (".docx", *HTML), [arguments.title, arguments.rules, *bots])
    for_word = ending(path) == ".docx"

    def work(progress: Progress) -> bytes:
        from tiltyard.classroom.report.making import make_report

        try:
            return make_report(inputs, title, for_word, progress)
        except CaptureError as error:
            raise Refusal("the game's screens could not be captured: {why}", why=error) from error

    needs = KERNELS + WORKERS + CHARTS + TEMPLATES + WORD * for_word
    document = compute(_("Writing the report"), work, needs)
    if backup := back_up(path, document):
        print_notice(_("The earlier {path} is kept as {backup}").format(path=path, backup=backup))
    write_output(path, document)
    if os.path.isfile(path):  # A report sent to standard output must not gain this line.
        terminal.show([Line(_("The report is written: {path}").format(path=path))])


def _inputs(arguments: Namespace) -> Inputs:
    rules, fighters = chosen_rules(arguments), arguments.fighters
    if len(fighters) not in (0, 2):
        raise Refusal("a duel takes two fighters, or none, but not {count}", count=len(fighters))
    first, second = fighters or default_fighters(rules)
    return Inputs(rules, (first, second), arguments.seed, arguments.fights)
