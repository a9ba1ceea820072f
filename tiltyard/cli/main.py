"""The `tiltyard` command."""

import sys
from collections.abc import Sequence

from tiltyard import __version__
from tiltyard.core.errors import Refusal
from tiltyard.frontends.commands.full_screen import full_screen, has_screen
from tiltyard.frontends.commands.parser import Command, Parser, language_asked_for
from tiltyard.frontends.console.encodings import use_console_code_page
from tiltyard.frontends.console.output import OutputClosed, print_notice, warn
from tiltyard.frontends.console.signals import ENDING, handled, raise_terminated, status_after
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.games import GAMES
from tiltyard.i18n import language
from tiltyard.i18n.language import N_, _, explain
from tiltyard.store.settings import load_settings


def commands(first_word: str = "") -> dict[str, Command]:
    """Returns every command, or only the one that is named, since each takes time to set up."""
    playable = (spec for spec in GAMES.values() if not spec.is_retired)
    known = {spec.command: Command(spec.setup_command, spec.summary) for spec in playable}
    if first_word not in known:
        known |= _other_commands()
    return {first_word: known[first_word]} if first_word in known else known


def _other_commands() -> dict[str, Command]:
    from tiltyard.cli import saved

    return saved.COMMANDS | {
        "review": Command(_setup_review, N_("grade a finished game, and retry its mistakes")),
        "lab": Command(_setup_lab, N_("exact odds, solutions, simulation and the report")),
        "mark": Command(_setup_mark, N_("check a student's program against its statement")),
        "solutions": Command(_setup_solutions, N_("copy out the model solutions and checklists")),
        "web": Command(_setup_web, N_("play in the browser, or write the site for a host")),
    }


def _setup_web(parser: Parser) -> None:
    from tiltyard.cli import web

    web.setup(parser)


def _setup_mark(parser: Parser) -> None:
    from tiltyard.classroom.marking import command

    command.setup(parser)


def _setup_solutions(parser: Parser) -> None:
    from tiltyard.classroom import handouts

    handouts.setup(parser)


def _setup_review(parser: Parser) -> None:
    from tiltyard.cli import review

    review.setup(parser)


def _setup_lab(parser: Parser) -> None:
    from tiltyard.classroom.report.command import COMMAND as REPORT
    from tiltyard.classroom.tournament.command import COMMAND as TOURNAMENT

    found = {name: dict(spec.lab_commands()) for name, spec in GAMES.items()}
    solvers = {name: own.pop("solve") for name, own in found.items() if "solve" in own}
    solve = Command(lambda inner: inner.add_commands(solvers), N_("solve a game exactly"))
    others = {name: command for own in found.values() for name, command in own.items()}
    parser.add_commands({"solve": solve, **others, "tournament": TOURNAMENT, "report": REPORT})


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    use_console_code_page()
    try:
        with handled(ENDING, raise_terminated):
            _choose_language(argv)
            run(argv, Terminal())
    except Refusal as refusal:
        print_notice(_("tiltyard: error: {cause}").format(cause=explain(refusal)))
        return 2
    except KeyboardInterrupt as stop:
        return status_after(stop)
    except (EOFError, OutputClosed):
        pass
    except SystemExit as stop:  # argparse raises this after help or a bad argument.
        return int(stop.code or 0)
    return 0


def run(argv: Sequence[str], terminal: Terminal) -> None:
    parser = Parser(
        prog="tiltyard",
        description=_("Tiltyard: four classic console games. With no command, it opens the hall."),
    )
    version, about = f"tiltyard {__version__}", _("show the version and exit")
    parser.add_argument("--version", action="version", version=version, help=about)
    parser.add_argument("--plain", action="store_true", help=_("open the hall as a line menu"))
    if argv:
        parser.add_commands(commands(argv[0]), required=False)
    parser.set_defaults(games=GAMES)
    arguments = parser.parse_args(argv)
    if "run" in arguments:
        arguments.run(arguments, terminal)
    elif arguments.plain or not (has_screen(terminal) and full_screen(arguments, terminal)):
        from tiltyard.cli.hall import line_hall

        line_hall(terminal, run)


def _choose_language(argv: Sequence[str]) -> None:
    asked = language_asked_for(argv)
    language.use(asked or language.system_language())
    if not asked:
        try:
            if (chosen := load_settings().language) in language.LANGUAGES:
                language.use(chosen)
        except Refusal as refusal:
            warn(refusal)
