"""The hall as a line menu: each choice is a command line."""

from collections.abc import Callable, Sequence

from tiltyard.console.screen import warn
from tiltyard.console.terminal import Terminal
from tiltyard.core.errors import Refusal
from tiltyard.store.settings import remember
from tiltyard.text import language
from tiltyard.text.hall import hall_menu, variant_menu
from tiltyard.text.lines import Line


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
