"""The armoury's page: the knight, the table of his kit, and a form to equip or to filter."""

from collections.abc import Sequence
from decimal import Decimal
from functools import partial
from typing import Literal

from tiltyard.core.errors import Refusal
from tiltyard.games.armoury.art import dressed
from tiltyard.games.armoury.pages.kit_table import COLUMNS, KitTable, Range
from tiltyard.games.armoury.rules.amounts import MAX_AMOUNT, parse_amount
from tiltyard.games.armoury.rules.items import ZERO, Item, Stats
from tiltyard.games.armoury.session import ArmourySession
from tiltyard.games.armoury.text import menus
from tiltyard.games.armoury.text import screen as text
from tiltyard.i18n.language import _, pgettext
from tiltyard.i18n.lines import Blocks
from tiltyard.session.page import Action, Page, Shell, action
from tiltyard.session.screen import Colour, Field, Figure, Gauge, Screen


class ArmouryPage(Page):
    """A form's first field is a choice, and its amounts follow."""

    def __init__(self, shell: Shell, session: ArmourySession | None = None) -> None:
        super().__init__(shell)
        self.session = session or ArmourySession(None, None, True, shell.warn)
        self.session.warn_through(shell.warn)
        self._stats, self._table = self.session.knight.stats, KitTable()
        self._form: Literal["", "equip", "filter"] = ""
        self._chosen = {"equip": 0, "filter": 0}
        self._typed = {"equip": ["10"] * 3, "filter": ["0"] * 2}

    def draw(self) -> Screen:
        session, table = self.session, self._table.of(self.session.knight)
        nothing = [menus.nothing_found()] if session.knight.kit else menus.listing(())
        return Screen(
            "armoury/kit",
            _("The Armoury"),
            text.where_kept(session.save_path),
            caption=text.kit_title(
                len(table.rows) - 1, len(session.knight.kit), self._table.wanted
            ),
            scene=[self._knight(), *self._form_figure()],
            lines=() if table.rows[1:] else nothing,
            fields=self._fields(),
            table=table,
        )

    def actions(self) -> Sequence[Action]:
        button, at = partial(action, place="button"), self.cursor
        show_all = partial(button, label=pgettext("armoury", "show all"), run=self._show_all)
        if not self._form:
            return [
                button("E", pgettext("armoury", "new item"), partial(self._open, "equip")),
                button("F", pgettext("armoury", "filter"), partial(self._open, "filter")),
                *[show_all("X")] * bool(self._table.wanted),
                *(
                    action(str(n), "", partial(self._table.sort_by, one))
                    for n, one in enumerate(COLUMNS, 1)
                ),
                action("1-6", pgettext("armoury", "sort"), partial(self._table.sort_by, "cost")),
                action("enter", "", partial(self._open, "equip")),
            ]
        ways = [
            button("enter", pgettext("armoury", "done"), self._keep_filter),
            show_all("escape"),
        ]
        if self._form == "equip":
            cancel = button("escape", _("cancel"), partial(self._open, ""))
            ways = [button("enter", pgettext("armoury", "equip"), self._equip), cancel]
        count = len(self._typed[self._form]) + 1
        return [
            *ways,
            action(
                "down", pgettext("armoury", "next field"), partial(self.point, (at + 1) % count)
            ),
            action("tab", "", partial(self.point, (at + 1) % count)),
            action("up", "", partial(self.point, (at - 1) % count)),
            action("left", pgettext("armoury", "less"), partial(self.nudge, at, -1)),
            action("right", pgettext("armoury", "more"), partial(self.nudge, at, 1)),
            action("shift+left", "", partial(self.nudge, at, -10)),
            action("shift+right", "", partial(self.nudge, at, 10)),
        ]

    def fill(self, field: int, value: str) -> None:
        if self._form and field:
            self._typed[self._form][field - 1] = value
            self._follow_filter()

    def nudge(self, field: int, by: int) -> None:
        self.cursor, form = field, self._form
        if form and field:
            self.fill(
                field,
                menus.amount(min(max(self._amounts()[field - 1] + by, ZERO), Decimal(MAX_AMOUNT))),
            )
        elif form:
            count = len(self.session.catalogue if form == "equip" else self.session.parameters)
            self._chosen[form] = (self._chosen[form] + (1 if by > 0 else -1)) % count
            self._widen_filter()

    def help(self) -> Blocks:
        return text.explanation(self.session.catalogue)

    def _amounts(self) -> list[Decimal]:
        return list(map(_amount_so_far, self._typed[self._form]))

    def _check_amounts(self) -> None:
        """Refuses the form's first bad amount, and puts the cursor on it."""
        for at, field in enumerate(self._fields()[1:], 1):
            try:
                parse_amount(field.value.rstrip(".,"))
            except Refusal as cause:
                self.cursor = at
                raise Refusal("{place}: {cause}", place=field.label, cause=cause) from None

    def _item(self) -> Item:
        return self.session.catalogue[self._chosen["equip"]](*self._amounts())

    def _fields(self) -> list[Field]:
        if not self._form:
            return []
        if self._form == "equip":
            item = self._item()
            labels = list(map(text.column_name, ("kind", "weight", "cost", item.power_name)))
            chosen = menus.kind_name(type(item))
        else:
            labels = [
                pgettext("armoury", "Parameter"),
                pgettext("armoury", "From"),
                pgettext("armoury", "To"),
            ]
            chosen = menus.parameter_name(self.session.parameters[self._chosen["filter"]])
        amounts = zip(labels[1:], self._typed[self._form], strict=True)
        return [Field("option", labels[0], chosen), *(Field("amount", *one) for one in amounts)]

    def _form_figure(self) -> list[Figure]:
        if self._form == "equip":
            return [Figure("form", name=_("A new item"), lines=[text.use_of(self._item().kind)])]
        wanted = self._table.wanted
        remark = (
            menus.backward_range() if wanted and wanted.low > wanted.high else text.how_to_fill()
        )
        return [Figure("form", name=_("Show only a range"), lines=[remark])] * bool(self._form)

    def _knight(self) -> Figure:
        """While an item is tried on, each stat that it would change has both figures."""
        worn, after, name = (
            {item.kind for item in self.session.knight.kit},
            self._stats,
            _("The knight"),
        )
        if self._form == "equip":
            worn, after = worn | {self._item().kind}, self._item().applied_to(after)
            name = _("Before → after")
        gauges = []
        for stat in Stats._fields if self.session.full else Stats._fields[:4]:
            old, new = getattr(self._stats, stat), getattr(after, stat)
            figure = (
                text.figure(old, 13) if old == new else f"{text.figure(old)} → {text.figure(new)}"
            )
            colour: Colour = (
                "gold" if old == new else "orange" if stat in ("cost", "weight") else "green"
            )
            gauges.append(
                Gauge(text.stat_label(stat), figure, float(old / new) if new else 0, colour)
            )
        return Figure("knight", dressed(worn), name, gauges=gauges)

    def _open(self, form: Literal["", "equip", "filter"]) -> None:
        self._form, self.cursor = form, 0
        if not self._table.wanted:
            self._widen_filter()

    def _widen_filter(self) -> None:
        """Makes the range wide enough for every item that has the parameter."""
        parameter = self.session.parameters[self._chosen["filter"]]
        if self._form == "filter":
            values = (item.parameter(parameter) or ZERO for item in self.session.knight.kit)
            self._typed["filter"] = ["0", menus.amount(max(values, default=ZERO))]
            self._follow_filter()

    def _follow_filter(self) -> None:
        if self._form == "filter":
            self._table.wanted = Range(
                self.session.parameters[self._chosen["filter"]], *self._amounts()
            )

    def _keep_filter(self) -> None:
        self._check_amounts()
        self._open("")

    def _show_all(self) -> None:
        self._form, self._table.wanted = "", None

    def _equip(self) -> None:
        self._check_amounts()
        self.session.equip(self._item())
        self._stats, self._form = self.session.knight.stats, ""
        self._table.newest = len(self.session.knight.kit)
        if self._table.of(self.session.knight).marked is None:  # A new item is never hidden.
            self._show_all()


def _amount_so_far(typed: str) -> Decimal:
    """What a field counts as in the preview, while it may be half typed or wrong."""
    try:
        return parse_amount(typed.rstrip(".,"))
    except Refusal:
        return ZERO
