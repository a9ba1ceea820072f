"""An argument parser that speaks the user's language and sets up only the chosen command."""

import argparse
import sys
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple, TypeVar

from tiltyard.core.errors import Refusal, excerpt
from tiltyard.frontends.console.output import Output
from tiltyard.i18n.language import LANGUAGES, _, explain, ngettext
from tiltyard.i18n.lines import printable

T = TypeVar("T")

vars(argparse).update(_=_, ngettext=ngettext)  # argparse has no other way to set its catalogue.


class Command(NamedTuple):
    setup: Callable[["Parser"], None]  # It adds the arguments, once the command is chosen.
    summary: str


class Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        if sys.version_info >= (3, 14):  # Colour codes would be escaped like the user's text.
            options["color"] = False
        super().__init__(formatter_class=_formatter, allow_abbrev=False, **options)
        self.add_argument(
            "--lang",
            type=str.lower,
            choices=list(LANGUAGES),
            help=_("the language (default: the saved choice, else the system's)"),
        )
        self._pending_setup: Callable[[Parser], None] | None = None
        self._may_intermix = True

    def add_commands(self, commands: Mapping[str, Command], required: bool = True) -> None:
        self._may_intermix = False
        group = self.add_subparsers(
            title=_("commands"), metavar=_("COMMAND"), required=required, prog=self.prog
        )
        for name, command in commands.items():
            summary = _(command.summary)
            group.add_parser(name, help=summary, description=summary)._pending_setup = command.setup

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        if setup := self._pending_setup:
            self._pending_setup = None
            setup(self)
        parsed, left = super().parse_known_args(args, namespace)
        if left and self._may_intermix:  # This slower way allows options between positionals.
            self._may_intermix = False
            return self.parse_known_intermixed_args(args, namespace)
        return parsed, left

    def _print_message(self, message: str, file: Any = None) -> None:
        safe = "\n".join(map(printable, message.split("\n")))
        Output(sys.stdout if file is sys.stdout else sys.stderr).write(safe)


def _formatter(prog: str) -> argparse.HelpFormatter:
    # The width is given, because argparse would import the slow shutil to find it.
    return argparse.HelpFormatter(prog, width=min(Output(sys.stdout).width, 100) - 2)


def checked(parse: Callable[[str], T]) -> Callable[[str], T]:
    """An argument type that reports a refusal in argparse's way."""

    def convert(text: str) -> T:
        try:
            return parse(text)
        except Refusal as refusal:
            raise argparse.ArgumentTypeError(explain(refusal)) from None

    return convert


def whole_number(low: int, high: int = 2**63 - 1) -> Callable[[str], int]:
    def parse(text: str) -> int:
        digits = text.strip().removeprefix("-")
        if digits.isascii() and digits.isdigit() and len(digits) < 20 and low <= int(text) <= high:
            return int(text)
        raise Refusal(
            "'{value}' is not a whole number from {low} to {high}",
            value=excerpt(text),
            low=low,
            high=high,
        )

    return checked(parse)


def language_asked_for(argv: Sequence[str]) -> str | None:
    """Finds --lang before parsing, because the parser's own messages need the language."""
    words = [part for word in argv for part in word.lower().split("=", 1)]
    asked = [value for flag, value in pairwise(words) if flag == "--lang"]
    return asked[-1] if asked and asked[-1] in LANGUAGES else None
