"""The armoury's menus and messages. The English ones match the statement byte for byte."""

from collections.abc import Sequence
from decimal import Decimal

from tiltyard.games.armoury.rules.items import Item, Stats
from tiltyard.i18n.language import N_, _
from tiltyard.i18n.lines import Line, Lines, Question
from tiltyard.i18n.numbers import trimmed
from tiltyard.session.messages import menu

_KINDS = {
    "sword": (N_("Sword"), N_("Input sword {parameter}:")),
    "helmet": (N_("Helmet"), N_("Input helmet {parameter}:")),
    "lance": (N_("Lance"), N_("Input lance {parameter}:")),
    "bow": (N_("Bow"), N_("Input bow {parameter}:")),
    "mail": (N_("Mail"), N_("Input mail {parameter}:")),
    "shield": (N_("Shield"), N_("Input shield {parameter}:")),
}
# In Russian, a parameter has one form when it stands alone and another after "input".
_PARAMETERS = {
    "cost": (N_("Cost"), N_("cost")),
    "weight": (N_("Weight"), N_("weight")),
    "damage": (N_("Damage"), N_("damage")),
    "protection": (N_("Protection"), N_("protection")),
}
_STATS = {
    "cost": N_("Ammunition cost"),
    "weight": N_("Ammunition weight"),
    "damage": N_("Ammunition damage"),
    "protection": N_("Ammunition protection"),
    "melee": N_("Melee (all swords)"),
    "charge": N_("Charge (the best lance)"),
    "volley": N_("Volley (the best bow)"),
    "head": N_("Head (the best helmet)"),
    "body": N_("Body (all mail)"),
    "parry": N_("Parry, % (the best shield)"),
}


def amount(value: Decimal) -> str:
    return trimmed(f"{value:f}")


def kind_name(kind: type[Item]) -> str:
    return _(_KINDS[kind.kind][0])


def parameter_name(parameter: str) -> str:
    return _(_PARAMETERS[parameter][0])


def main_menu() -> Question:
    labels = {
        "stats": _("Print knight stats"),
        "show": _("Show ammunition"),
        "equip": _("Equip ammunition"),
        "sort": _("Sort ammunition"),
        "search": _("Search ammunition"),
        "exit": _("Exit"),
    }
    return menu(_("Main menu:"), labels)


def ask_parameter(kind: type[Item], parameter: str) -> str:
    return _(_KINDS[kind.kind][1]).format(parameter=_(_PARAMETERS[parameter][1]))


def ask_bounds(parameter: str) -> tuple[str, str]:
    return {
        "cost": (_("Input minimum cost: "), _("Input maximum cost: ")),
        "weight": (_("Input minimum weight: "), _("Input maximum weight: ")),
        "damage": (_("Input minimum damage: "), _("Input maximum damage: ")),
        "protection": (_("Input minimum protection: "), _("Input maximum protection: ")),
    }[parameter]


def stats(knight: Stats, full: bool) -> Lines:
    shown = Stats._fields if full else Stats._fields[:4]
    return [Line(_(_STATS[stat]) + f": {amount(getattr(knight, stat))}") for stat in shown]


def listing(items: Sequence[Item]) -> Lines:
    forms = {
        "damage": _("damage={power}, weight={weight}, cost={cost}"),
        "protection": _("protection={power}, weight={weight}, cost={cost}"),
    }
    lines = []
    for item in items:
        values = {name: amount(getattr(item, name)) for name in ("power", "weight", "cost")}
        lines.append(Line(f"{kind_name(type(item))}{{{forms[item.power_name].format(**values)}}}"))
    return lines or [Line(_("The knight has no ammunition."))]


def nothing_found() -> Line:
    return Line(_("No ammunition is in this range."))


def backward_range() -> Line:
    return Line(_("The minimum is above the maximum."), "bad")
