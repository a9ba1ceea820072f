"""The armoury in line mode: the statement's menu."""

from decimal import Decimal

from tiltyard.console.screen import OutputClosed, tell_aside
from tiltyard.console.terminal import Terminal
from tiltyard.core.errors import Refusal
from tiltyard.games.armoury.amounts import parse_amount
from tiltyard.play.outfitter import Outfitter
from tiltyard.text import armoury as text
from tiltyard.text.common import invalid_because
from tiltyard.text.language import explain
from tiltyard.text.lines import Lines


class ArmouryMenu:
    def __init__(self, terminal: Terminal, outfitter: Outfitter) -> None:
        self.terminal = terminal
        self.outfitter = outfitter

    def run(self) -> None:
        marker, self.terminal.marker = self.terminal.marker, ""  # The statement shows none.
        try:
            while (choice := self.terminal.choose(text.main_menu())) != "exit":
                self.terminal.show(self._carry_out(choice))
        except (EOFError, OutputClosed, KeyboardInterrupt):
            self.outfitter.save()
            if path := self.outfitter.save_path:
                tell_aside(text.how_to_reopen(path, self.outfitter.full))
            raise
        finally:
            self.terminal.marker = marker
        self.outfitter.save()
        self.terminal.show([text.farewell()])

    def _carry_out(self, choice: str) -> Lines:
        knight = self.outfitter.knight
        match choice:
            case "stats":
                return text.stats(knight.stats, self.outfitter.full)
            case "show":
                return text.listing(knight.kit)
            case "sort":
                parameter = self.terminal.choose(text.sort_menu(self.outfitter.parameters))
                return text.listing(knight.sorted_by(parameter))
            case "search":
                return self._search()
        return self._equip()

    def _equip(self) -> Lines:
        catalogue = self.outfitter.catalogue
        chosen = self.terminal.choose(text.kind_menu(catalogue))
        kind = next(kind for kind in catalogue if kind.kind == chosen)
        prompts = (text.ask_parameter(kind, name) for name in ("weight", "cost", kind.power_name))
        item = kind(*map(self._amount, prompts))
        try:
            self.outfitter.equip(item)
        except Refusal as refusal:
            return [invalid_because(explain(refusal))]
        return []

    def _search(self) -> Lines:
        parameter = self.terminal.choose(text.search_menu(self.outfitter.parameters))
        low, high = map(self._amount, text.ask_bounds(parameter))
        if low > high:
            return [text.backward_range()]
        found = self.outfitter.knight.within(parameter, low, high)
        return text.listing(found) if found else [text.nothing_found()]

    def _amount(self, prompt: str) -> Decimal:
        while True:
            try:
                return parse_amount(self.terminal.answer(prompt))
            except Refusal as refusal:
                self.terminal.show([invalid_because(explain(refusal))])
