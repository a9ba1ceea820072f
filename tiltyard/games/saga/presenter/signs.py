"""Gives each choice the pictures and the numbers that say what its terms say in words."""

from tiltyard.games.saga.rules import fights, journey, kit, maps, menu, odds, wagers
from tiltyard.games.saga.rules.builds import BUILDS, with_agility
from tiltyard.games.saga.rules.content import Result
from tiltyard.games.saga.rules.run import Place, Run
from tiltyard.games.saga.text import effects, places
from tiltyard.games.saga.text.names import Names
from tiltyard.games.saga.text.offer import Offer, Preview, Thing
from tiltyard.i18n.language import _


def item(names: Names, run: Run, key: str) -> Thing:
    return Thing("item", key, run.content.items[key].slot, names.item(key))


def monster(names: Names, run: Run, key: str) -> Thing:
    return Thing("monster", key, run.content.monsters[key].figure, names.monster(key))


def with_signs(names: Names, run: Run, basket: tuple[str, ...], offer: Offer) -> Offer:
    verb, _space, what = offer.move.partition(" ")
    match verb:
        case "buy" | "sell" | "take":
            weight = run.content.items[key := what or run.pending].weight
            ways = [
                one._replace(load=-weight if verb == "sell" else weight) for one in offer.previews
            ]
            return offer._replace(subject=item(names, run, key), previews=ways)
        case "claim":
            new, *old = (_reward(names, run, one) for one in what.split())
            return offer._replace(subject=new, forfeit=next(iter(old), None))
        case "pass" if run.phase == "loot":
            return offer._replace(previews=[Preview(gold=kit.resale(run, run.pending))])
        case "strength":
            has = journey.knighted(run, next(one for one in BUILDS if one[0] == int(what))).effects
            stat = Thing("move", verb, verb, _("Strength"))
            left = _("{n} left").format(n=sum(BUILDS[0]) - int(what))
            return offer._replace(subject=stat, previews=[Preview(dealt=has.strike, gain=left)])
        case "agility":
            knight = journey.knighted(run, with_agility(run.build, int(what)))
            ways = [Preview(taken=-knight.lives, stamina=knight.might)]
            stat = Thing("move", verb, verb, _("Agility"))
            return offer._replace(subject=stat, previews=ways, chance=odds.champion_chance(knight))
        case "choose":
            results = menu.results(run, run.event.choices[what])
            return offer._replace(previews=[_result(names, run, *one) for one in results])
        case "go":
            return _road(names, run, maps.destination(run, offer.move), offer)
        case "fair":
            return offer._replace(chance=odds.chance_against(run, run.rival))
        case "wager":
            wager = run.wagers[int(what) - 1]
            return offer._replace(
                subject=Thing("move", wager.handicap, "fair", offer.label),
                previews=[Preview(thing=item(names, run, wager.prize))],
                chance=odds.chance_against(wagers.taken(run, wager), run.rival),
            )
        case "onward" if run.in_town:
            knight = kit.with_basket(run, basket)[0]
            return offer._replace(chance=odds.chance_against(knight, places.town_rival(run)))
    return offer


def _reward(names: Names, run: Run, key: str) -> Thing:
    if key in run.content.items:
        return item(names, run, key)
    return Thing("move", key, run.content.techniques[key].like, names.of("techniques", key))


def _result(names: Names, run: Run, chance: float, one: Result) -> Preview:
    thing = item(names, run, one.item) if one.item else None
    taken = -_healed(run, one.lives, one.gain.lives)
    if one.fight:
        thing = monster(names, run, one.fight)
        taken += round(fights.usual_cost(run, one.fight))
    gold, gain = run.earnings(one.gold), effects.listed(one.gain)
    return Preview(chance, taken, 0, one.might, gold, thing=thing, gain=gain)


def _healed(run: Run, lives: int, more_room: int = 0) -> int:
    """Healing stops at the knight's limit, which the same choice may raise."""
    return min(run.healing(lives), run.sheet.most_lives + max(more_room, 0) - run.lives)


def _road(names: Names, run: Run, place: Place, offer: Offer) -> Offer:
    if place.is_fight:
        gold = run.earnings(run.content.monsters[place.name].gold)
        way = Preview(taken=round(fights.usual_cost(run, place.name)), gold=gold)
        return offer._replace(previews=[way])
    if place.kind == "rival" and not offer.is_pending:
        return offer._replace(chance=odds.chance_against(run, place.name))
    if place.kind == "tavern":
        return offer._replace(previews=[Preview(taken=-_healed(run, run.content.rules.ale))])
    return offer
