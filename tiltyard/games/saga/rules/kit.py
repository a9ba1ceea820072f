"""The kit: one item to a slot, and what buying, finding and selling do to it."""

from collections.abc import Iterable

from tiltyard.games.saga.rules.effects import scaled
from tiltyard.games.saga.rules.run import Run


def price(run: Run, name: str) -> int:
    """The price is always more than the item sells for, so trading makes no gold."""
    return max(scaled(run.content.items[name].price, run.effects.prices), resale(run, name) + 1)


def resale(run: Run, name: str) -> int:
    return run.content.items[name].price * run.content.rules.resale // 100


def replaced(run: Run, name: str) -> str:
    """The worn item whose slot this one takes, if any."""
    items = run.content.items
    return next((one for one in run.kit if items[one].slot == items[name].slot), "")


def to_pay(run: Run, name: str) -> int:
    old = replaced(run, name)
    return price(run, name) - (resale(run, old) if old else 0)


def sold(run: Run, name: str) -> Run:
    run = run._replace(gold=run.gold + resale(run, name))
    return run.changed(kit=tuple(one for one in run.kit if one != name))


def taken(run: Run, name: str) -> Run:
    """The knight with the item on. The one that it replaces is sold."""
    old = replaced(run, name)
    kit = tuple(sorted([*(one for one in run.kit if one != old), name]))
    return run._replace(gold=run.gold + (resale(run, old) if old else 0)).changed(kit=kit)


def overloads(run: Run, name: str) -> bool:
    """Whether taking the item would add to the knight's overload."""
    return taken(run, name).sheet.overload > run.sheet.overload


def bought(run: Run, name: str) -> Run:
    """The ware stays in the stock, so that the others keep their numbers."""
    return taken(run._replace(gold=run.gold - price(run, name)), name)


def with_basket(run: Run, basket: Iterable[str]) -> tuple[Run, list[str]]:
    """The knight after buying these wares in turn, and those of them that he could pay for."""
    paid = []
    for name in basket:
        if name not in (*run.kit, *run.withdrawn) and to_pay(run, name) <= run.gold:
            run = bought(run, name)
            paid.append(name)
    return run, paid
