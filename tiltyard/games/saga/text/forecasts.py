"""Adds to each choice what it would do to the knight's odds. Each needs a duel or two solved."""

from collections.abc import Iterable, Iterator
from time import monotonic

from tiltyard.games.saga.rules import fights, kit, maps, outlook
from tiltyard.games.saga.rules.outlook import Outlook
from tiltyard.games.saga.rules.run import Run
from tiltyard.games.saga.text import chances
from tiltyard.games.saga.text.armoury import Shelf
from tiltyard.games.saga.text.offer import Offer
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import capital

_OF_GEAR = ("buy", "take", "claim")  # These show the next tourney too.
_WORTH_TELLING = 0.0005
_WORTH_A_PAUSE = 0.02  # A chance that comes in fewer seconds than this was known already.


def with_odds(run: Run, shelf: Shelf, offers: Iterable[Offer], seconds: float) -> Iterator[Offer]:
    """Offers that are not reached in so many seconds stay pending. A later call gets further."""
    deadline = monotonic() + seconds
    for offer in offers:
        verb = offer.move.partition(" ")[0]
        if not (then := _outlook(run, shelf, offer)):
            yield offer
        elif monotonic() >= deadline or _is_late_after_the_crown(then, deadline):
            yield _told(offer, verb, _("the odds…"))._replace(is_pending=True)
        else:
            now = kit.with_basket(run, shelf.basket)[0]
            found = chances.shifts(now, then, verb not in _OF_GEAR)
            is_idle = verb == "choose" and abs(found[0].after - found[0].before) < _WORTH_TELLING
            told = offer if is_idle else _told(offer, verb, chances.shifted(found))
            yield told._replace(shifts=found)


def _is_late_after_the_crown(then: Outlook, deadline: float) -> bool:
    """Solves the champion's duel, which is kept. The tourney's can then wait for the next call."""
    began = monotonic()
    _chance = then.crown
    return monotonic() >= max(deadline, began + _WORTH_A_PAUSE)


def _outlook(run: Run, shelf: Shelf, offer: Offer) -> Outlook | None:
    verb, _space, what = offer.move.partition(" ")
    match verb:
        case "buy" if offer.previews:  # A ware that is gone, or in the basket, has none.
            return outlook.after(kit.with_basket(run, shelf.without_slot(run, what))[0], offer.move)
        case "sell" if shelf.has_odds_of_sales:
            return outlook.after(kit.with_basket(run, shelf.basket)[0], offer.move)
        case "take" | "claim" | "choose":
            return outlook.after(run, offer.move)
        case "go" if (place := maps.destination(run, offer.move)).prize:
            wounded = run.healed(-round(fights.usual_cost(run, place.name)))
            return Outlook([(1, kit.taken(wounded, place.prize))])
        case "wager":
            return Outlook([(1, kit.taken(run, run.wagers[int(what) - 1].prize))])
    return None


def _told(offer: Offer, verb: str, odds: str) -> Offer:
    """For gear the odds come first, so that they stay in view where terms are cut."""
    if verb not in (*_OF_GEAR, "sell"):
        return offer._replace(terms=f"{offer.terms}; {odds}")
    stop = "." * (not odds.endswith("…"))
    return offer._replace(terms=f"{capital(odds)}{stop} {capital(offer.terms)}".strip())
