"""The armoury in line mode. In English it matches the statement's dialogue byte for byte."""

from decimal import Decimal

from tiltyard.core.errors import Refusal
from tiltyard.frontends.console.output import OutputClosed, print_notice
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.games.armoury.rules.amounts import parse_amount
from tiltyard.games.armoury.session import ArmourySession
from tiltyard.games.armoury.text import menus as text
from tiltyard.i18n.language import _, explain
from tiltyard.i18n.lines import Line, Lines
from tiltyard.session.messages import menu, program, quoted


class ArmouryMenu:
    def __init__(self, terminal: Terminal, session: ArmourySession) -> None:
        self.terminal = terminal
        self.session = session

    def run(self) -> None:
        terminal, session = self.terminal, self.session
        marker, terminal.marker = terminal.marker, ""  # The statement has no "> " before answers.
        try:
            while (choice := terminal.choose(text.main_menu())) != "exit":
                terminal.show(self._carry_out(choice))
        except (EOFError, OutputClosed, KeyboardInterrupt):
            session.save()
            if session.save_path:
                path, full = quoted(session.save_path), " --full" * session.full
                command = f"{program()} armoury --kit {path} --save {path}{full}"
                print_notice(_("The kit is saved. To go on: {command}").format(command=command))
            raise
        finally:
            terminal.marker = marker
        session.save()
        terminal.show([Line(_("Bye!"))])

    def _carry_out(self, choice: str) -> Lines:
        knight = self.session.knight
        match choice:
            case "stats":
                return text.stats(knight.stats, self.session.full)
            case "show":
                return text.listing(knight.kit)
            case "sort":
                return text.listing(knight.sorted_by(self._ask_parameter(_("Choose sort type:"))))
            case "search":
                return self._search()
        return self._equip()

    def _equip(self) -> Lines:
        kinds = {text.kind_name(kind): kind for kind in self.session.catalogue}
        heading = _("What kind of ammunition do you want to equip?")
        kind = kinds[self.terminal.choose(menu(heading, {name: name for name in kinds}))]
        prompts = (text.ask_parameter(kind, name) for name in ("weight", "cost", kind.power_name))
        item = kind(*map(self._ask_amount, prompts))
        try:
            self.session.equip(item)
        except Refusal as refusal:
            return _invalid(refusal)
        return []

    def _search(self) -> Lines:
        parameter = self._ask_parameter(_("Choose search field:"))
        low, high = map(self._ask_amount, text.ask_bounds(parameter))
        if low > high:
            return [text.backward_range()]
        found = self.session.knight.within(parameter, low, high)
        return text.listing(found) if found else [text.nothing_found()]

    def _ask_parameter(self, heading: str) -> str:
        labels = {name: text.parameter_name(name) for name in self.session.parameters}
        return self.terminal.choose(menu(heading, labels))

    def _ask_amount(self, prompt: str) -> Decimal:
        while True:
            try:
                return parse_amount(self.terminal.answer(prompt))
            except Refusal as refusal:
                self.terminal.show(_invalid(refusal))


def _invalid(refusal: Refusal) -> Lines:
    return [Line(_("Invalid input: {cause}.").format(cause=explain(refusal)), "bad")]
