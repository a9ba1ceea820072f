"""Numbers as each language writes them."""

import re

from tiltyard.core.rules import UNIT
from tiltyard.i18n.language import _, current, decimal_point


def fixed(value: float, decimals: int, signed: bool = False) -> str:
    rounded = round(value, decimals) + 0.0  # Adding zero turns -0.0 into 0.0.
    return decimal_point(f"{rounded:{'+' if signed else ''}.{decimals}f}")


def trimmed(digits: str) -> str:
    """A number's digits without needless zeros: 2.50 is 2.5, and 3.00 is 3."""
    return decimal_point(digits.rstrip("0").rstrip(".") if "." in digits else digits)


def from_units(amount: int) -> str:
    return trimmed(f"{amount / UNIT:.2f}")


def grouped(value: int) -> str:
    return f"{value:,}".replace(",", " ") if current() == "ru" else f"{value:,}"


def dollars(value: int) -> str:
    return _("${amount}").format(amount=grouped(value))


def percent(share: float, decimals: int = 0) -> str:
    return fixed(100 * share, decimals) + "%"


def rough_percent(share: float) -> str:
    """A whole percentage that does not pass a small chance off as none."""
    return "<1%" if 0 < share < 0.005 else percent(share)


def whole_number(typed: str) -> int:
    """The whole number that a person typed, or 0 if he typed anything else."""
    return int(typed) if re.fullmatch(r" *[0-9]{1,12} *", typed) else 0
