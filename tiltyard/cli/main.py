"""The `tiltyard` command."""

import sys
from collections.abc import Sequence

from tiltyard import __version__
from tiltyard.core.errors import Refusal
from tiltyard.frontends.commands.full_screen import full_screen, has_screen
from tiltyard.frontends.commands.parser import Command, Parser, language_asked_for
from tiltyard.frontends.console.output import OutputClosed, tell_aside, warn
from tiltyard.frontends.console.signals import ending_like_ctrl_c, status_after
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.i18n import language
from tiltyard.i18n.language import N_, _, explain
from tiltyard.store.settings import load_settings

COMMANDS = {
    "hero": Command("games.hero.cli:setup", N_("Hero and Monsters: slay ten and save the kingdom")),
    "duel": Command("games.duel.cli.play:setup", N_("a duel of two fighters, played or watched")),
    "cards": Command("games.cards.cli:setup", N_("Rock-Paper-Scissors, with cards and for chips")),
    "armoury": Command(
        "games.armoury.cli:setup", N_("equip a knight, and sort and search his kit")
    ),
    "campaign": Command("games.campaign.cli:setup", N_("all four games as one knight's run")),
    "resume": Command("cli.saved:setup_resume", N_("go on with a saved game")),
    "history": Command("cli.saved:setup_history", N_("list the saved games, with win rates")),
    "export": Command("cli.saved:setup_export", N_("print a saved game as a JSON record")),
    "replay": Command("cli.saved:setup_replay", N_("show a saved or exported game again")),
    "review": Command("cli.review:setup", N_("grade a finished game, and retry its mistakes")),
    "lab": Command(
        "frontends.commands.lab:setup", N_("exact odds, solutions, simulation and the report")
    ),
}


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    try:
        with ending_like_ctrl_c():
            _choose_language(argv)
            run(argv, Terminal())
    except Refusal as refusal:
        tell_aside(_("tiltyard: error: {cause}").format(cause=explain(refusal)))
        return 2
    except KeyboardInterrupt as stop:
        return status_after(stop)
    except (EOFError, OutputClosed):
        pass
    except SystemExit as stop:  # argparse's, after help or a bad argument
        return int(stop.code or 0)
    return 0


def run(argv: Sequence[str], terminal: Terminal) -> None:
    parser = Parser(
        prog="tiltyard",
        description=_("Tiltyard: four classic console games. With no command, it opens the hall."),
    )
    parser.add_argument(
        "--version",
        action="version",
        version=f"tiltyard {__version__}",
        help=_("show the version and exit"),
    )
    parser.add_argument("--plain", action="store_true", help=_("open the hall as a line menu"))
    parser.add_commands(COMMANDS, required=False)
    arguments = parser.parse_args(argv)
    if "run" in arguments:
        arguments.run(arguments, terminal)
    elif arguments.plain or not (has_screen(terminal) and full_screen(terminal)):
        from tiltyard.cli.hall import line_hall

        line_hall(terminal, run)


def _choose_language(argv: Sequence[str]) -> None:
    asked = language_asked_for(argv)
    language.use(asked or language.system_language())
    if not asked:
        try:
            if (saved := load_settings().language) in language.LANGUAGES:
                language.use(saved)
        except Refusal as refusal:
            warn(refusal)
