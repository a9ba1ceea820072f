"""The armoury's page: the knight, the table of his kit, and a form to equip or to filter."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import astuple
from decimal import Decimal
from functools import partial
from typing import Literal

from tiltyard.core.errors import Refusal
from tiltyard.games.armoury.pages.kit_table import COLUMNS, KitTable, Range
from tiltyard.games.armoury.rules.amounts import MAX_AMOUNT, parse_amount
from tiltyard.games.armoury.rules.items import FULL_CATALOGUE, ZERO, Item, Stats
from tiltyard.games.armoury.rules.knight import Knight
from tiltyard.games.armoury.session import ArmourySession
from tiltyard.games.armoury.text import menus
from tiltyard.games.armoury.text import screen as text
from tiltyard.games.armoury.view import Equipped, Form, FormName, Kind, KitView, Stat
from tiltyard.i18n.language import _, pgettext
from tiltyard.i18n.lines import Blocks
from tiltyard.i18n.numbers import whole_number
from tiltyard.session.page import Action, Page, Shell, action
from tiltyard.session.screen import Choice, Field, Screen, Told


class ArmouryPage(Page):
    """A form's first field is a choice, and its amounts follow."""

    def __init__(self, shell: Shell, session: ArmourySession) -> None:
        super().__init__(shell)
        self.session = session
        self.session.warn_through(shell.warn)
        self._table = KitTable()
        self._form: FormName | Literal[""] = ""
        self._chosen = {"equip": 0, "change": 0, "filter": 0}
        self._typed = {"equip": ["10"] * 3, "change": [], "filter": ["0"] * 2}
        self._events: list[Told] = []

    def draw(self) -> Screen:
        kit, (items, table) = self.session.knight.kit, self._table.of(self.session.knight)
        nothing = [menus.nothing_found()] if kit else menus.listing(())
        held, last = Counter(map(type, kit)), {type(one): n for n, one in enumerate(kit, 1)}
        view = KitView(
            heading=self.where_kept(),
            caption=text.kit_title(len(items), len(kit), self._table.wanted),
            kinds=[
                Kind(one.kind, menus.kind_name(one), one.power_name, held[one], last.get(one, 0))
                for one in FULL_CATALOGUE
                if held[one] or one in self.session.catalogue
            ],
            stats=self._shown_stats(),
            items=items,
            table=table,
            form=self._shown_form(self._form) if self._form else None,
            lines=() if items else nothing,
        )
        return view.screen()._replace(view=view)

    def where_kept(self) -> str:
        return text.where_kept(self.session.save_path)

    def take_events(self) -> list[Told]:
        taken, self._events = self._events, []
        return taken

    def actions(self) -> Sequence[Action]:
        button = partial(action, place="button")
        show_all = partial(button, label=pgettext("armoury", "show all"), run=self._show_all)
        if not self._form:
            change = button("C", pgettext("armoury", "change"), partial(self._open, "change"))
            sort_by = self._table.sort_by
            return [
                button("E", pgettext("armoury", "new item"), partial(self._open, "equip")),
                *([change] if self.session.knight.kit else []),
                button("F", pgettext("armoury", "filter"), partial(self._open, "filter")),
                *([show_all("X")] if self._table.wanted else []),
                *(action(str(n), "", partial(sort_by, one)) for n, one in enumerate(COLUMNS, 1)),
                action("1-6", pgettext("armoury", "sort"), partial(sort_by, "cost")),
                action("enter", "", partial(self._open, "equip")),
            ]
        cancel = button("escape", _("cancel"), partial(self._open, ""))
        done = button("enter", pgettext("armoury", "done"), self._submit)
        removal = Choice("D", pgettext("armoury", "remove"), is_grave=True)
        buttons = {
            "equip": [button("enter", pgettext("armoury", "equip"), self._submit), cancel],
            "change": [done, Action(removal, partial(self._change, None)), cancel],
            "filter": [done, show_all("escape")],
        }
        at, count = self.cursor, len(self._typed[self._form]) + 1
        next_field = partial(self.point, (at + 1) % count)
        return [
            *buttons[self._form],
            action("down", pgettext("armoury", "next field"), next_field),
            action("tab", "", next_field),
            action("up", "", partial(self.point, (at - 1) % count)),
            action("left", pgettext("armoury", "less"), partial(self.nudge, at, -1)),
            action("right", pgettext("armoury", "more"), partial(self.nudge, at, 1)),
            action("shift+left", "", partial(self.nudge, at, -10)),
            action("shift+right", "", partial(self.nudge, at, 10)),
        ]

    def fill(self, field: int, value: str) -> None:
        """In the first field, a kind's ID opens a new item of it, and a number opens that item."""
        kinds = [one.kind for one in self.session.catalogue]
        if self._form and field:
            self._typed[self._form][field - 1] = value
            if self._form == "filter":
                self._table.wanted = Range(self._parameter, *self._amounts())
        elif value in kinds:
            self._chosen["equip"] = kinds.index(value)
            self._open("equip")
        elif 0 < whole_number(value) <= len(self.session.knight.kit):
            self._chosen["change"] = int(value) - 1
            self._open("change")

    def nudge(self, field: int, by: int) -> None:
        self.cursor, form = field, self._form
        if form and field:
            amount = min(max(self._amounts()[field - 1] + by, ZERO), Decimal(MAX_AMOUNT))
            self.fill(field, menus.amount(amount))
        elif form:
            session = self.session
            among = {"equip": session.catalogue, "change": session.knight.kit}
            count = len(among.get(form, session.parameters))
            self._chosen[form] = (self._chosen[form] + (1 if by > 0 else -1)) % count
            self._prefill()

    def help(self) -> Blocks:
        return text.explanation(self.session.catalogue)

    @property
    def _parameter(self) -> str:
        return self.session.parameters[self._chosen["filter"]]

    def _amounts(self) -> list[Decimal]:
        return list(map(_amount_so_far, self._typed[self._form]))

    def _item(self) -> Item:
        if self._form == "change":
            return type(self.session.knight.kit[self._chosen["change"]])(*self._amounts())
        return self.session.catalogue[self._chosen["equip"]](*self._amounts())

    def _fields(self, labels: Sequence[str], chosen: str) -> list[Field]:
        amounts = zip(labels[1:], self._typed[self._form], strict=True)
        return [Field("option", labels[0], chosen), *(Field("amount", *one) for one in amounts)]

    def _shown_form(self, form: FormName) -> Form:
        if form == "filter":
            low, high = self._amounts()
            remark = menus.backward_range() if low > high else text.how_to_fill()
            ends = (pgettext("armoury", "From"), pgettext("armoury", "To"))
            labels = [pgettext("armoury", "Parameter"), *ends]
            fields = self._fields(labels, menus.parameter_name(self._parameter))
            return Form("filter", self._parameter, _("Show only a range"), remark, fields)
        item = self._item()
        title, name = _("A new item"), menus.kind_name(type(item))
        if form == "change":
            title, name = _("An item of the kit"), f"{self._chosen['change'] + 1}. {name}"
        labels = list(map(text.label, ("kind", "weight", "cost", item.power_name)))
        fields = self._fields(labels, name)
        return Form(form, item.kind, title, text.use_of(item.kind), fields)

    def _shown_stats(self) -> list[Stat]:
        """While an item is tried on, each stat that it would change has both figures."""
        kit, at, stats = self.session.knight.kit, self._chosen["change"], []
        after = now = self.session.knight.stats
        if self._form == "equip":
            after = self._item().applied_to(now)
        elif self._form == "change":
            after = Knight((*kit[:at], self._item(), *kit[at + 1 :])).stats
        for name, old, new in zip(Stats._fields, now, after, strict=True):
            both = f"{text.figure(old)} → {text.figure(new)}"
            figure = text.figure(old, 13) if old == new else both
            stats.append(Stat(name, float(old), float(new), text.label(name), figure))
        return stats if self.session.full else stats[:4]

    def _open(self, form: FormName | Literal[""]) -> None:
        self._form, self.cursor = form, 0
        if form != "filter" or not self._table.wanted:
            self._prefill()

    def _prefill(self) -> None:
        """Fills in the amounts of the item to be changed, or a range that holds every item."""
        kit = self.session.knight.kit
        if self._form == "change":
            at = self._chosen["change"] = min(self._chosen["change"], len(kit) - 1)
            self._typed["change"] = list(map(menus.amount, astuple(kit[at])))
            self._table.newest = at + 1
        elif self._form == "filter":
            most = max((item.parameter(self._parameter) or ZERO for item in kit), default=ZERO)
            self._typed["filter"] = ["0", menus.amount(most)]
            self._table.wanted = Range(self._parameter, *self._amounts())

    def _submit(self) -> None:
        """Carries the form out. A bad amount is refused, and the cursor is put on it."""
        assert self._form
        for at, field in enumerate(self._shown_form(self._form).fields[1:], 1):
            try:
                parse_amount(field.value.rstrip(".,"))
            except Refusal as cause:
                self.cursor = at
                raise Refusal("{place}: {cause}", place=field.label, cause=cause) from None
        if self._form == "equip":
            self._equip(self._item())
        elif self._form == "change":
            self._change(self._item())
        else:
            self._open("")

    def _change(self, item: Item | None) -> None:
        self._form, self._table.newest = "", self._table.newest if item else 0
        self.session.change(self._chosen["change"], item)

    def _equip(self, item: Item) -> None:
        self.session.equip(item)
        knight = self.session.knight
        self._form, self._table.newest = "", len(knight.kit)
        self._events.append(Told(Equipped(item.kind, len(knight.kit)), ()))
        _items, table = self._table.of(knight)
        if table.marked is None:  # The filter would hide the new item, so it is lifted.
            self._show_all()

    def _show_all(self) -> None:
        self._form, self._table.wanted = "", None


def _amount_so_far(typed: str) -> Decimal:
    """What a field counts as in the preview, while it may be half typed or wrong."""
    try:
        return parse_amount(typed.rstrip(".,"))
    except Refusal:
        return ZERO
