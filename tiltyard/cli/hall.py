"""The hall as a line menu: each choice is a command line."""

from collections.abc import Callable, Sequence

from tiltyard.cli.hall_text import hall_menu, variant_menu
from tiltyard.core.errors import Refusal
from tiltyard.frontends.console.output import warn
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.i18n import language
from tiltyard.i18n.lines import Line
from tiltyard.store.settings import remember


def line_hall(terminal: Terminal, run: Callable[[Sequence[str], Terminal], None]) -> None:
    while (choice := terminal.choose(hall_menu())) != "exit":
        terminal.show([Line()])
        try:
            if choice == "language":
                language.use("en" if language.current() == "ru" else "ru")
                remember(language=language.current())
                continue
            options = (
                "" if choice in ("resume", "history") else terminal.choose(variant_menu(choice))
            )
            if options:
                terminal.show([Line()])
            run([choice, *options.split()], terminal)
        except Refusal as refusal:
            warn(refusal)
        terminal.show([Line()])
