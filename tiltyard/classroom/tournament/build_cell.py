"""A build in a spreadsheet's cell, where 4/2/2 may have been turned into a date."""

import re

from tiltyard.core.errors import Refusal, excerpt
from tiltyard.games.duel.rules.parameters import Build, DuelRules

_TIME = r"(?:[ T]0?0:00(?::00)?)?"
_STAT = r"([0-9]{1,2})"
_GAP = r"(?: ?[/.-] ?| )"
# A date with the year last, such as 04.02.2002, is in the order in which it was typed.
_IN_ORDER = re.compile(rf"{_STAT}{_GAP}{_STAT}{_GAP}(?:20(?=[0-9]{{2}}))?{_STAT}{_TIME}")
_YEAR_FIRST = re.compile(rf"20([0-9]{{2}}){_GAP}{_STAT}{_GAP}{_STAT}{_TIME}")
_DIGITS = re.compile(r"([0-9])([0-9])([0-9])(?:[.,]0+)?")
# Typed into a cell that is still formatted as a date, 422 becomes a day of 1901.
_DAY_NUMBER = re.compile(r"190[0-2]([/.-][0-9]+){2}|([0-9]+[/.-]){2}190[0-2]")


def readings(cell: str) -> list[Build]:
    """The different builds that may have been typed to give this cell, whatever the rules."""
    text = " ".join(cell.removeprefix("'").split())
    if found := _IN_ORDER.fullmatch(text) or _DIGITS.fullmatch(text):
        return [Build(*map(int, found.groups()))]
    if found := _YEAR_FIRST.fullmatch(text):
        year, month, day = map(int, found.groups())
        orders = (Build(day, month, year), Build(month, day, year), Build(year, month, day))
        return list(dict.fromkeys(orders))
    return []


def cell_build(cell: str, rules: DuelRules) -> Build:
    if not (found := readings(cell)) and not _DAY_NUMBER.fullmatch(cell):
        raise Refusal(
            "'{text}' is not a build; write strength/agility/endurance, such as 4/2/2 or 422",
            text=excerpt(cell),
        )
    if len(found) == 1:
        rules.check_build(found[0])
        return found[0]
    allowed = [build for build in found if build in rules.builds()]
    if len(allowed) == 1:
        return allowed[0]
    if not allowed:
        raise Refusal(
            "{date} is a date, and no reading of it is an allowed build; in a cell formatted as "
            "text, type a build without slashes, such as 422",
            date=excerpt(cell),
        )
    facts = {
        "date": excerpt(cell),
        "builds": ", ".join(map(str, allowed)),
        "typed": ", ".join(("" if max(one) < 10 else " ").join(map(str, one)) for one in allowed),
    }
    if len(allowed) == 2:
        raise Refusal(
            "{date} is a date with two readings ({builds}); in a cell formatted as text, type the "
            "right one without slashes ({typed})",
            **facts,
        )
    raise Refusal(
        "{date} is a date with three readings ({builds}); in a cell formatted as text, type the "
        "right one without slashes ({typed})",
        **facts,
    )
