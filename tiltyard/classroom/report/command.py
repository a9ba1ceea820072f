"""`tiltyard lab report`."""

import os
from argparse import Namespace
from functools import partial

from tiltyard.classroom.report.inputs import Inputs, default_fighters
from tiltyard.classroom.report.title_page import TitlePage, read_title_page
from tiltyard.core.errors import Refusal
from tiltyard.core.progress import Progress, part
from tiltyard.frontends.commands.fetching import CHARTS, KERNELS, TEMPLATES, WORD, WORKERS
from tiltyard.frontends.commands.lab import add_sampling, compute
from tiltyard.frontends.commands.options import add_rules, chosen_rules
from tiltyard.frontends.commands.outputs import HTML, bot_files, check_outputs, ending, write_output
from tiltyard.frontends.commands.parser import Command, Parser, checked, whole_number
from tiltyard.frontends.console.output import print_notice
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.games.duel.rules.fighters import parse_fighter
from tiltyard.games.duel.spec import DuelSpec
from tiltyard.i18n.language import N_, _
from tiltyard.i18n.lines import Line
from tiltyard.store.files import back_up

FIGHTS = 100_000


def _setup(parser: Parser) -> None:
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
    rules, fighters, path = chosen_rules(arguments), arguments.fighters, arguments.out
    if len(fighters) not in (0, 2):
        raise Refusal("a duel takes two fighters, or none, but not {count}", count=len(fighters))
    first, second = fighters or default_fighters(rules)
    inputs = Inputs(rules, (first, second), arguments.seed, arguments.fights)
    title = read_title_page(arguments.title) if arguments.title else TitlePage()
    bots = bot_files(inputs.strategies)
    check_outputs([path], (".docx", *HTML), [arguments.title, arguments.rules, *bots])
    for_word = ending(path) == ".docx"
    needs = KERNELS + WORKERS + CHARTS + TEMPLATES + WORD * for_word
    report = compute(_("Writing the report"), partial(make_report, inputs, title, for_word), needs)
    if backup := back_up(path, report):
        print_notice(_("The earlier {path} is kept as {backup}").format(path=path, backup=backup))
    write_output(path, report)
    if os.path.isfile(path):  # A report sent to standard output must not gain this line.
        terminal.show([Line(_("The report is written: {path}").format(path=path))])


def make_report(inputs: Inputs, title: TitlePage, for_word: bool, progress: Progress) -> bytes:
    """Each step is imported when its turn comes, so that the study refuses bad input early."""
    from tiltyard.classroom.report.screens import capture_screens
    from tiltyard.classroom.report.study.findings import study

    findings = study(inputs, part(progress, 0, 0.75))
    screens = capture_screens(inputs, findings.series[0].rounds, part(progress, 0.75, 0.85))
    from tiltyard.classroom.report.page import render

    page = render(findings, screens, title, for_word, part(progress, 0.85, 0.97))
    if not for_word:
        return page.encode()
    from tiltyard.classroom.report.word.document import word_document

    return word_document(page)


COMMAND = Command(_setup, N_("write the duel's coursework report, for Word or as HTML"))
