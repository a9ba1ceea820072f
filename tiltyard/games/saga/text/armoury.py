"""The armourer's wares and the knight's kit: compared, sorted and searched."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple, get_args

from tiltyard.games.saga.rules import kit, menu, outlook
from tiltyard.games.saga.rules.content import Slot
from tiltyard.games.saga.rules.run import Run
from tiltyard.games.saga.text import chances, effects, moves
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
    basket: tuple[str, ...] = ()  # These wares are picked, and not yet paid for.
    has_odds_of_sales: bool = False  # Line mode waits for all its odds, so it leaves these out.

    def without_slot(self, run: Run, name: str) -> tuple[str, ...]:
        """The basket without the ware that takes this one's slot."""
        items = run.content.items
        return tuple(one for one in self.basket if items[one].slot != items[name].slot)

    def resorted(self) -> "Shelf":
        orders = list(ORDERS)
        return self._replace(order=orders[(orders.index(self.order) + 1) % len(orders)])


def offers(names: Names, run: Run, shelf: Shelf) -> list[Offer]:
    def rank(offer: Offer) -> tuple[str, int]:
        verb, name = offer.move.split()
        item = run.content.items[name]
        is_by_slot = shelf.order == "slot"
        return verb, get_args(Slot).index(item.slot) if is_by_slot else getattr(item, shelf.order)

    replaced = [f"sell {kit.replaced(run, one)}" for one in shelf.basket]
    found = [
        _offer(names, run, move, reason, shelf)._replace(
            subject=names.thing(run, "items", move.split()[1])
        )
        for move, reason in menu.menu(run).items()
        if move.startswith(shelf.verbs) and move not in replaced
    ]
    for word in _plain(shelf.search).split():
        found = [one for one in found if word in _plain(f"{one.label} {one.terms}")]
    return sorted(found, key=rank)


def described(names: Names, run: Run, name: str) -> str:
    """Lives are given as this knight would get them."""
    item = run.content.items[name]
    facts = _("{slot}, weight {weight}").format(slot=slot(item.slot), weight=item.weight)
    knight = run if name in run.kit else kit.taken(run, name)
    healed = {key: knight.healing(getattr(item.effects, key)) for key in ("forage", "thirst")}
    parts = [effects.listed(item.effects._replace(**healed))]
    if item.technique:
        carried = _("the technique “{name}” ({about}) replaces: {move}").format(
            name=names.of("techniques", item.technique),
            about=moves.technique(knight, item.technique),
            move=names.move(run.content.techniques[item.technique].like),
        )
        parts.append(carried)
    return f"{facts}: {'; '.join(filter(None, parts))}"


def comparison(names: Names, run: Run, name: str) -> str:
    """What taking the item would change besides its own effects, as whole sentences."""
    after, told = kit.taken(run, name), ""
    if old := kit.replaced(run, name):
        swap = _("Replaces “{name}”, which is sold for {gold}.")
        told += " " + swap.format(name=names.item(old), gold=kit.resale(run, old))
    return told + burden(run, after)


def _offer(names: Names, run: Run, move: str, reason: str, shelf: Shelf) -> Offer:
    verb, name = move.split()
    if verb == "buy" and name in shelf.basket:
        about = _ware(names, kit.with_basket(run, shelf.without_slot(run, name))[0], name).terms
        return Offer(move, f"✓ {names.item(name)}", about + " " + _("Choose it to put it back."))
    if verb == "buy" and reason in ("owned", "sold"):
        return Offer(move, names.item(name), "", reason)
    if verb == "buy":
        return _ware(names, kit.with_basket(run, shelf.without_slot(run, name))[0], name)
    label, gold = _("Sell: {name}").format(name=names.item(name)), kit.resale(run, name)
    terms = f"{capital(_('gold {:+}').format(gold))}. {capital(described(names, run, name))}."
    way = Preview(gold=gold, load=-run.content.items[name].weight)
    return Offer(move, label, terms + burden(run, kit.sold(run, name)), previews=[way])


def _ware(names: Names, run: Run, name: str) -> Offer:
    """`run` is the knight with his basket, but for the ware in it that has the same slot."""
    price = kit.price(run, name)
    about = f"{capital(described(names, run, name))}.{comparison(names, run, name)}"
    is_heavy = kit.overloads(run, name)
    about = (_("Too heavy!") + " ") * is_heavy + about
    reason = "dear" if kit.to_pay(run, name) > run.gold else ""
    label = _("{name}, {price} gold").format(name=names.item(name), price=price)
    way = Preview(gold=-price, load=run.content.items[name].weight)
    return Offer(f"buy {name}", label, about, reason, is_heavy, [way])


def basket(names: Names, run: Run, wares: Sequence[str]) -> str:
    """What buying these wares together would do, whether or not he has the gold."""
    knight = reduce(kit.bought, wares, run)
    told = _("Basket: {wares}, for {gold} gold: {odds}.").format(
        wares=", ".join(map(names.item, wares)),
        gold=run.gold - knight.gold,
        odds=chances.shifted(chances.shifts(run, outlook.Outlook([(1, knight)]))),
    )
    short = " " + _("You have only {gold}.").format(gold=run.gold)
    return told + burden(run, knight) + short * (knight.gold < 0)


def burden(before: Run, after: Run) -> str:
    """A sentence on the change in overload, if there is one."""
    if not (more := after.sheet.overload - before.sheet.overload):
        return ""
    told = _("Overload: {effects}.") if more > 0 else _("A lighter load: {effects}.")
    return " " + told.format(effects=effects.listed(before.content.overload.times(more)))


def _plain(text: str) -> str:
    return text.casefold().replace("ё", "е")
