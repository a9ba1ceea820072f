"""The armoury's view: the knight, his kit, and a form to equip or to filter."""

from typing import Literal, NamedTuple

from tiltyard.games.armoury.art import dressed
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Line, Lines, Table
from tiltyard.session.screen import Colour, Field, Figure, Gauge, Screen

FormName = Literal["equip", "change", "filter"]


class Equipped(NamedTuple):
    """The armoury's only event."""

    kind: str
    number: int
    tag: Literal["equipped"] = "equipped"


class Item(NamedTuple):
    number: int
    kind: str
    weight: str
    cost: str
    power: str


class Kind(NamedTuple):
    id: str
    name: str
    power_name: str
    held: int  # The kit has so many items of this kind.
    last: int  # This is the number of the last of them.


class Stat(NamedTuple):
    id: str
    now: float
    after: float  # The item that is being tried on would make it this.
    label: str
    figure: str

    def gauge(self) -> Gauge:
        change: Colour = "orange" if self.id in ("cost", "weight") else "green"
        share = self.now / self.after if self.after else 0
        return Gauge(self.label, self.figure, share, "gold" if self.now == self.after else change)


class Form(NamedTuple):
    tag: FormName
    chosen: str  # This is the kind of item, or the parameter to filter by.
    title: str
    remark: Line
    fields: list[Field]


class KitView(NamedTuple):
    heading: str
    caption: str
    kinds: list[Kind]
    stats: list[Stat]
    items: list[Item]  # They are the table's rows, in its order.
    table: Table
    form: Form | None
    lines: Lines
    tag: Literal["kit"] = "kit"

    def screen(self) -> Screen:
        form, name, worn = self.form, _("The knight"), [one.id for one in self.kinds if one.held]
        if form and form.tag != "filter":
            name, worn = _("Before → after"), [*worn, form.chosen]
        knight = Figure("knight", dressed(worn), name, gauges=[one.gauge() for one in self.stats])
        forms = [Figure("form", name=form.title, lines=[form.remark])] if form else []
        return Screen(
            "armoury/kit",
            _("The Armoury"),
            self.heading,
            caption=self.caption,
            scene=[knight, *forms],
            lines=self.lines,
            fields=form.fields if form else [],
            table=self.table,
        )
