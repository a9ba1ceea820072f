"""The catalogue of the report and of the class's results, and how they write numbers."""

from gettext import NullTranslations

from tiltyard.i18n import language, numbers

_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_TYPESET = str.maketrans({"-": "−", " ": "\u00a0"})


def translations() -> NullTranslations:
    return language.catalogue(language.current(), "report")


def _(message: str) -> str:
    return translations().gettext(message)


def stat_names() -> tuple[str, str, str]:
    return _("Strength"), _("Agility"), _("Endurance")


def appendix_letter() -> str:
    return translations().pgettext("appendix", "A")


def fixed(value: float, decimals: int, signed: bool = False) -> str:
    return numbers.fixed(float(value), decimals, signed).translate(_TYPESET)


def percent(share: float, decimals: int = 1) -> str:
    return fixed(100 * share, decimals) + "%"


def plain(value: float) -> str:
    """Formats a number with only the decimals that it needs."""
    if value == round(value):
        return numbers.grouped(round(value)).translate(_TYPESET)
    return numbers.trimmed(f"{value:.6f}").translate(_TYPESET)


def scientific(value: float) -> str:
    if not value:
        return "0"
    digits, exponent = f"{value:.1e}".split("e")
    return f"{numbers.trimmed(digits)}·10{str(int(exponent)).translate(_SUPERSCRIPTS)}"
