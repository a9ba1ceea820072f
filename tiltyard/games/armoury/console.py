"""The armoury in line mode: the statement's menu."""

from decimal import Decimal

from tiltyard.core.errors import Refusal
from tiltyard.frontends.console.output import OutputClosed, print_notice
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.games.armoury.rules.amounts import parse_amount
from tiltyard.games.armoury.session import ArmourySession
from tiltyard.games.armoury.text import menus as text
from tiltyard.i18n.language import explain
from tiltyard.i18n.lines import Lines
from tiltyard.session.messages import invalid_because


class ArmouryMenu:
    def __init__(self, terminal: Terminal, session: ArmourySession) -> None:
        self.terminal = terminal
        self.session = session

    def run(self) -> None:
        marker, self.terminal.marker = self.terminal.marker, ""  # The statement shows none.
        try:
            while (choice := self.terminal.choose(text.main_menu())) != "exit":
                self.terminal.show(self._carry_out(choice))
        except (EOFError, OutputClosed, KeyboardInterrupt):
            self.session.save()
            if path := self.session.save_path:
                print_notice(text.how_to_reopen(path, self.session.full))
            raise
        finally:
            self.terminal.marker = marker
        self.session.save()
        self.terminal.show([text.farewell()])

    def _carry_out(self, choice: str) -> Lines:
        knight = self.session.knight
        match choice:
            case "stats":
                return text.stats(knight.stats, self.session.full)
            case "show":
                return text.listing(knight.kit)
            case "sort":
                parameter = self.terminal.choose(text.sort_menu(self.session.parameters))
                return text.listing(knight.sorted_by(parameter))
            case "search":
                return self._search()
        return self._equip()

    def _equip(self) -> Lines:
        catalogue = self.session.catalogue
        chosen = self.terminal.choose(text.kind_menu(catalogue))
        kind = next(kind for kind in catalogue if kind.kind == chosen)
        prompts = (text.ask_parameter(kind, name) for name in ("weight", "cost", kind.power_name))
        item = kind(*map(self._amount, prompts))
        try:
            self.session.equip(item)
        except Refusal as refusal:
            return [invalid_because(explain(refusal))]
        return []

    def _search(self) -> Lines:
        parameter = self.terminal.choose(text.search_menu(self.session.parameters))
        low, high = map(self._amount, text.ask_bounds(parameter))
        if low > high:
            return [text.backward_range()]
        found = self.session.knight.within(parameter, low, high)
        return text.listing(found) if found else [text.nothing_found()]

    def _amount(self, prompt: str) -> Decimal:
        while True:
            try:
                return parse_amount(self.terminal.answer(prompt))
            except Refusal as refusal:
                self.terminal.show([invalid_because(explain(refusal))])
