"""The words of the armoury's screen."""

import os
from collections.abc import Sequence
from decimal import Decimal

from tiltyard.games.armoury.rules.items import PARAMETERS, Item
from tiltyard.games.armoury.text.menus import amount, kind_name, parameter_name
from tiltyard.i18n.language import N_, _, decimal_point, pgettext
from tiltyard.i18n.lines import Line, Lines, on_keys, section

_USES = {
    "sword": N_("Every sword adds to the melee."),
    "helmet": N_("Only the best helmet guards the head."),
    "lance": N_("Charge: best lance's damage + half its weight."),
    "bow": N_("The best bow's volley is twice its damage."),
    "mail": N_("Mail is worn in layers, and each one counts."),
    "shield": N_("Best shield parries: 50% at protection 100."),
}
_LONGEST_NAME = 40


def label(name: str) -> str:
    """The short name of a column or a stat."""
    if name in PARAMETERS:
        return parameter_name(name)
    return {
        "number": pgettext("armoury", "#"),
        "kind": pgettext("armoury", "Item"),
        "melee": _("Melee"),
        "charge": pgettext("armoury", "Charge"),
        "volley": _("Volley"),
        "head": _("Head"),
        "body": _("Body"),
        "parry": pgettext("armoury", "Parry, %"),
    }[name]


def figure(value: Decimal, room: int = 7) -> str:
    """Writes a number exactly if it fits, or else rounded and marked as such."""
    forms = (amount(value), f"≈{value:.0f}", f"≈{value:.1e}", f"≈{value:.0e}")
    short = [decimal_point(form.replace("+", "")) for form in forms]
    return next((form for form in short if len(form) <= room), short[-1])


def use_of(kind: str) -> Line:
    return Line(_(_USES[kind]), "note")


def how_to_fill() -> Line:
    return Line(_("Type a number, or step it with ← and →."), "keys")


def kit_title(shown: int, count: int, wanted: tuple[str, Decimal, Decimal] | None) -> str:
    if not wanted:
        return _("The kit: {count}").format(count=count)
    parameter, low, high = wanted
    return _("The kit: {shown} of {count} · {parameter} {low}–{high}").format(
        shown=shown,
        count=count,
        parameter=parameter_name(parameter).lower(),
        low=amount(low),
        high=amount(high),
    )


def where_kept(path: str | None) -> str:
    if path is None:
        return _("this kit is not saved")
    return _("file: {name}").format(name=os.path.basename(path)[:_LONGEST_NAME])


def explanation(catalogue: Sequence[type[Item]]) -> Lines:
    totals = _("Every item adds its cost, its weight, and its damage or protection to the totals.")
    uses = (f"  {kind_name(kind)}. {use_of(kind.kind).text}" for kind in catalogue)
    trying = _(
        "The knight tries a new item on, and his stats show what would change. An item of the kit "
        "can be changed or removed."
    )
    keys = on_keys(
        _("E opens the form for a new item, and C the one for an item of the kit."),
        _(
            "In a form, ↑ and ↓ pick a field, and ← and → change it, by ten with Shift. A number "
            "can also be typed, with up to two decimals, or stepped by a click on - or +."
        ),
        _(
            "Keys 1 to 6, or a click on a heading, sort by that column; once more reverses the "
            "order. F shows only a range, both ends included, and X shows all again. Arrows, PgUp, "
            "PgDn and the wheel scroll."
        ),
        _("To keep a kit in a file, start with: tiltyard armoury --tui --full --save kit.csv"),
    )
    return [
        *section(_("The rules"), totals, *uses),
        Line(),
        *section(_("The screen"), trying),
        *keys,
    ]
