"""The classroom's commands in `tiltyard lab`. Each is imported only when it is chosen."""

from tiltyard.frontends.commands.parser import Command, Parser
from tiltyard.i18n.language import N_


def _setup_tournament(parser: Parser) -> None:
    from tiltyard.classroom.tournament.command import setup

    setup(parser)


def _setup_report(parser: Parser) -> None:
    from tiltyard.classroom.report.command import setup

    setup(parser)


LAB_COMMANDS = {
    "tournament": Command(_setup_tournament, N_("a round robin of strategies and bots")),
    "report": Command(_setup_report, N_("write the duel's coursework report, for Word or as HTML")),
}
