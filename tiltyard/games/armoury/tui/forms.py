"""Forms of one choice and a few numbers, which can be typed or stepped."""

from collections.abc import Sequence
from contextlib import suppress
from decimal import Decimal
from functools import partial

from textual.content import Content

from tiltyard.core.errors import Refusal
from tiltyard.frontends.tui.page import Key
from tiltyard.frontends.tui.paint import CURSOR, centred, painted, pressing, stacked, styled
from tiltyard.games.armoury.rules.amounts import MAX_AMOUNT, parse_amount
from tiltyard.games.armoury.rules.items import ZERO, Item
from tiltyard.games.armoury.rules.knight import Knight
from tiltyard.games.armoury.text import menus as text
from tiltyard.games.armoury.text import screen as words
from tiltyard.games.armoury.tui.kit_table import Range
from tiltyard.i18n.lines import Line

_STEPS = {"shift+left": -10, "left": -1, "right": 1, "shift+right": 10}
_LABEL, _VALUE = 11, 14


class Form:
    """Field 0 is the choice, and the numbers follow it."""

    def __init__(self, choices: int, amounts: Sequence[Decimal]) -> None:
        self.chosen = 0
        self.amounts = list(amounts)
        self._choices = choices
        self._field = 0
        self._typed: str | None = None  # None: the next digit replaces the number

    def labels(self) -> Sequence[str]:
        raise NotImplementedError

    def choice_name(self) -> str:
        raise NotImplementedError

    def remark(self) -> Line:
        return words.how_to_fill()

    def choose(self, index: int) -> None:
        self.chosen = index % self._choices

    def reopen(self) -> None:
        self._step(0, 0)

    def controls(self) -> list[Key]:
        """Those named by a field and a step are for the mouse to press."""
        fields = range(len(self.amounts) + 1)
        moves = {"up": -1, "shift+tab": -1, "down": 1, "tab": 1}
        return [
            *(Key(key, "", partial(self._step, self._field + by, 0)) for key, by in moves.items()),
            *(Key(key, "", partial(self._step, self._field, by)) for key, by in _STEPS.items()),
            *(
                Key(f"{field} {by}", "", partial(self._step, field, by))
                for field in fields
                for by in (0, *_STEPS.values())
            ),
            *(Key(sign, "", partial(self._type, sign)) for sign in "0123456789."),
            Key("backspace", "", self._erase),
        ]

    def draw(self, width: int, _height: int) -> Content:
        rows = [self._row(field, label) for field, label in enumerate(self.labels())]
        return stacked(centred(row, width) for row in (*rows, painted(self.remark())))

    def _step(self, field: int, by: int) -> None:
        self._field, self._typed = field % (len(self.amounts) + 1), None
        if self._field:
            stepped = self.amounts[self._field - 1] + by
            self.amounts[self._field - 1] = min(max(stepped, ZERO), Decimal(MAX_AMOUNT))
        elif by:
            self.choose(self.chosen + (1 if by > 0 else -1))

    def _type(self, sign: str) -> None:
        self._field = self._field or 1
        typed = (self._typed or "") + sign
        if typed.count(".") <= 1:
            self._accept("0." if typed == "." else typed)

    def _erase(self) -> None:
        if self._field:
            self._accept(self._digits(self._field)[:-1])

    def _accept(self, typed: str) -> None:
        """A key that would spoil the number does nothing, so a form is always valid."""
        with suppress(Refusal):
            self.amounts[self._field - 1] = parse_amount(typed.removesuffix(".") or "0")
            self._typed = typed

    def _digits(self, field: int) -> str:
        if field == self._field and self._typed is not None:
            return self._typed
        return f"{self.amounts[field - 1].normalize():f}"

    def _row(self, field: int, label: str) -> Content:
        def stepper(by: int, sign: str) -> Content:
            return pressing(f"{field} {by}", styled(f" {sign} ", "bold $text-primary"))

        is_active = field == self._field
        value = words.as_typed(self._digits(field)) if field else self.choice_name()
        name = styled(f"{'▶' if is_active else ' '} {label:{_LABEL}}", "bold" * is_active)
        box = styled(value.center(_VALUE), CURSOR if is_active else "bold on $panel")
        if field:
            less, more = (
                stepper(-10, "-10") + stepper(-1, "-"),
                stepper(1, "+") + stepper(10, "+10"),
            )
        else:
            less, more = stepper(-1, "◂").pad_left(5), stepper(1, "▸").pad_right(5)
        return pressing(f"{field} 0", name) + less + pressing(f"{field} 0", box) + more


class EquipForm(Form):
    def __init__(self, catalogue: Sequence[type[Item]]) -> None:
        super().__init__(len(catalogue), [Decimal(10)] * 3)
        self._catalogue = catalogue

    @property
    def item(self) -> Item:
        return self._catalogue[self.chosen](*self.amounts)

    def labels(self) -> Sequence[str]:
        return [words.column_name(one) for one in ("kind", "weight", "cost", self.item.power_name)]

    def choice_name(self) -> str:
        return text.kind_name(type(self.item))

    def remark(self) -> Line:
        return words.use_of(self.item.kind)


class FilterForm(Form):
    def __init__(self, knight: Knight, parameters: Sequence[str], wanted: Range | None) -> None:
        super().__init__(len(parameters), [ZERO, ZERO])
        self._knight = knight
        self._parameters = parameters
        self.choose(parameters.index(wanted.parameter) if wanted else 0)
        if wanted:
            self.amounts = [wanted.low, wanted.high]

    @property
    def wanted(self) -> Range:
        return Range(self._parameters[self.chosen], *self.amounts)

    def choose(self, index: int) -> None:
        """The range begins wide enough for every item that has the parameter."""
        super().choose(index)
        values = (item.parameter(self.wanted.parameter) or ZERO for item in self._knight.kit)
        self.amounts = [ZERO, max(values, default=ZERO)]

    def labels(self) -> Sequence[str]:
        return words.filter_fields()

    def choice_name(self) -> str:
        return text.parameter_name(self.wanted.parameter)

    def remark(self) -> Line:
        return text.backward_range() if self.wanted.low > self.wanted.high else super().remark()
