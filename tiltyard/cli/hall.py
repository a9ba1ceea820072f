"""The hall as a line menu: each choice is a command line."""

from collections.abc import Callable, Sequence

from tiltyard.core.errors import Refusal
from tiltyard.frontends.console.output import warn
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.games import GAMES
from tiltyard.i18n import language
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Line, Question
from tiltyard.session.messages import menu
from tiltyard.session.spec import GameSpec
from tiltyard.store.saves import Saves
from tiltyard.store.settings import remember


def line_hall(terminal: Terminal, run: Callable[[Sequence[str], Terminal], None]) -> None:
    while (choice := terminal.choose(_hall_menu())) != "exit":
        terminal.show([Line()])
        try:
            if choice == "language":
                language.use("en" if language.current() == "ru" else "ru")
                remember(language=language.current())
                continue
            spec = GAMES.get(choice)
            options = terminal.choose(_variant_menu(spec)) if spec else ""
            if options:
                terminal.show([Line()])
            run([spec.command if spec else choice, *options.split()], terminal)
        except Refusal as refusal:
            warn(refusal)
        terminal.show([Line()])


def _hall_menu() -> Question:
    others = {"resume": _("Continue the last game"), "history": _("History")}
    others |= {"language": _("По-русски"), "exit": _("Exit")}
    games = {name: _(spec.title) for name, spec in GAMES.items() if not spec.is_retired}
    last = {name: games.pop(name) for name, spec in GAMES.items() if spec.is_listed_last}
    return menu(_("Tiltyard. Where to?"), games | others | last)


def _variant_menu(spec: GameSpec) -> Question:
    with Saves() as saves:
        return menu(_(spec.title), {one.options: _(one.about) for one in spec.line_variants(saves)})
