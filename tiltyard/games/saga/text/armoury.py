"""The armourer's wares and the knight's kit: compared, sorted and searched."""

from typing import NamedTuple, get_args

from tiltyard.games.saga.rules import kit, menu
from tiltyard.games.saga.rules.content import Slot
from tiltyard.games.saga.rules.run import Run
from tiltyard.games.saga.text import effects
from tiltyard.games.saga.text.names import Names, slot
from tiltyard.games.saga.text.offer import Offer, Preview
from tiltyard.i18n.language import N_, _
from tiltyard.i18n.lines import capital

ORDERS = {"slot": N_("by slot"), "price": N_("by price"), "weight": N_("by weight")}


class Shelf(NamedTuple):
    """Which items are listed, and in what order."""

    order: str = "slot"
    search: str = ""
    verbs: tuple[str, ...] = ("buy", "sell")

    def resorted(self) -> "Shelf":
        orders = list(ORDERS)
        return self._replace(order=orders[(orders.index(self.order) + 1) % len(orders)])


def offers(names: Names, run: Run, shelf: Shelf) -> list[Offer]:
    def rank(offer: Offer) -> tuple[str, int]:
        verb, name = offer.move.split()
        item = run.content.items[name]
        is_by_slot = shelf.order == "slot"
        return verb, get_args(Slot).index(item.slot) if is_by_slot else getattr(item, shelf.order)

    found = [
        _offer(names, run, move)._replace(disabled_reason=reason)
        for move, reason in menu.menu(run).items()
        if move.startswith(shelf.verbs)
    ]
    for word in _plain(shelf.search).split():
        found = [one for one in found if word in _plain(f"{one.label} {one.terms}")]
    return sorted(found, key=rank)


def described(run: Run, name: str) -> str:
    item = run.content.items[name]
    facts = _("{slot}, weight {weight}").format(slot=slot(item.slot), weight=item.weight)
    return f"{facts}: {effects.listed(item.effects)}"


def comparison(names: Names, run: Run, name: str) -> str:
    """What taking the item would change besides its own effects, as whole sentences."""
    after, told = kit.taken(run, name), ""
    if old := kit.replaced(run, name):
        swap = _("Replaces {name} ({effects}), sold for {gold}.")
        lost = effects.listed(run.content.items[old].effects)
        told += " " + swap.format(name=names.item(old), effects=lost, gold=kit.resale(run, old))
    return told + burden(run, after)


def _offer(names: Names, run: Run, move: str) -> Offer:
    verb, name = move.split()
    about = capital(described(run, name)) + "."
    if verb == "sell":
        label = _("Sell: {name}").format(name=names.item(name))
        gold = kit.resale(run, name)
        gain = capital(_("gold {:+}").format(gold))
        terms = f"{gain}. {about}{burden(run, kit.sold(run, name))}"
        return Offer(move, label, terms, previews=[Preview(gold=gold)])
    price = kit.price(run, name)
    terms = _("Price {n}.").format(n=price) + f" {about}{comparison(names, run, name)}"
    return Offer(
        move, names.item(name), terms, "", kit.overloads(run, name), [Preview(gold=-price)]
    )


def burden(before: Run, after: Run) -> str:
    """A sentence on the change in overload, if there is one."""
    if not (more := after.sheet.overload - before.sheet.overload):
        return ""
    told = _("Overload: {effects}.") if more > 0 else _("A lighter load: {effects}.")
    return " " + told.format(effects=effects.listed(before.content.overload.times(more)))


def _plain(text: str) -> str:
    return text.casefold().replace("ё", "е")
