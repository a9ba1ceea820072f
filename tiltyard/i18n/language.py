"""The language in use, and gettext's functions bound to it."""

import gettext
import os
import sys
from functools import cache

from tiltyard.core.errors import Refusal

LANGUAGES = {"en": "English", "ru": "Русский"}
LOCALE_DIR = os.path.join(os.path.dirname(__file__), "locale")

_language = "en"


def use(language: str) -> None:
    global _language
    _language = language


def current() -> str:
    return _language


def system_language() -> str:
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    found = next(filter(None, names), "")
    if not found and sys.platform == "win32":
        import locale

        found = locale.getlocale()[0] or ""
    return "ru" if found.lower().startswith("ru") else "en"


@cache
def catalogue(language: str, domain: str = "tiltyard") -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()
    with open(os.path.join(LOCALE_DIR, language, "LC_MESSAGES", f"{domain}.mo"), "rb") as file:
        return gettext.GNUTranslations(file)


def _(message: str) -> str:
    return catalogue(_language).gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return catalogue(_language).ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return catalogue(_language).pgettext(context, message)


def npgettext(context: str, singular: str, plural: str, count: int) -> str:
    return catalogue(_language).npgettext(context, singular, plural, count)


def N_(message: str) -> str:  # noqa: N802 - gettext's usual name
    """Marks a message that is translated later, when it is shown."""
    return message


def explain(refusal: Refusal) -> str:
    """Translates the refusal, with any refusals among its facts."""
    facts = {name: _translated(fact) for name, fact in refusal.facts.items()}
    return _(refusal.template).format(**facts)


def decimal_point(digits: str) -> str:
    return digits.replace(".", ",") if _language == "ru" else digits


def _translated(fact: object) -> object:
    if isinstance(fact, Refusal):
        return explain(fact)
    return decimal_point(str(fact)) if isinstance(fact, float) else fact
