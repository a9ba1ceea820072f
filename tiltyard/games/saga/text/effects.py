"""Effects and results in words. They are made from the figures, so they cannot go stale."""

from tiltyard.games.saga.rules import menu
from tiltyard.games.saga.rules.content import Hardship, Option, Result
from tiltyard.games.saga.rules.effects import Effects
from tiltyard.games.saga.rules.run import Run
from tiltyard.games.saga.text.names import Names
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


def result(names: Names, run: Run, one: Result) -> str:
    """Gold and healing are given as this knight would get them."""
    parts = (
        one.fight and _("a fight: {name}").format(name=names.monster(one.fight)),
        one.gold and _("gold {:+}").format(run.earnings(one.gold)),
        one.lives and _("lives {:+}").format(run.healing(one.lives)),
        one.might and _("might {:+}").format(one.might),
        listed(one.gain),
        one.item and _("item: {name}").format(name=names.item(one.item)),
    )
    return ", ".join(str(part) for part in parts if part) or _("nothing")


def option(names: Names, run: Run, one: Option, about_item: str = "") -> str:
    """A choice's terms. `about_item` follows the name of the item that it brings."""
    then, luck = result(names, run, one.then) + about_item, menu.success(run, one)
    if luck == 100:
        return then
    otherwise = result(names, run, one.otherwise)
    text = _("{chance}%: {then}; or else {otherwise}")
    return text.format(chance=luck, then=then, otherwise=otherwise)
