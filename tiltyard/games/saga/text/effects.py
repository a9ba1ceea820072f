"""Effects in words. They are made from the figures, so they cannot go stale."""

from tiltyard.games.saga.rules.content import Hardship
from tiltyard.games.saga.rules.effects import Effects
from tiltyard.i18n.language import _, current


def phrase(name: str, amount: int) -> str:
    english, russian = Effects.__annotations__[name].__metadata__
    text: str = russian if current() == "ru" else english
    is_switched_off = amount < 0 and "{" not in text
    return _("no longer: {what}").format(what=text) if is_switched_off else text.format(amount)


def listed(effects: Effects) -> str:
    return ", ".join(phrase(name, amount) for name, amount in effects._asdict().items() if amount)


def hardship(one: Hardship) -> str:
    whose = ("{effects}", _("with each chapter, rivals gain: {effects}"))
    return "; ".join(
        told.format(effects=listed(has)) for told, has in zip(whose, one, strict=True) if any(has)
    )
