"""Each choice outside the card table, with its terms."""

from tiltyard.games.cards.text.endings import PAYMENTS
from tiltyard.games.saga.rules import fights, journey, kit, maps, menu, odds
from tiltyard.games.saga.rules.builds import BUILDS, with_agility
from tiltyard.games.saga.rules.run import Run, SagaDuel
from tiltyard.games.saga.text import armoury, duels, effects, places
from tiltyard.games.saga.text import fights as fight_text
from tiltyard.games.saga.text.names import Names
from tiltyard.games.saga.text.offer import Offer
from tiltyard.i18n.language import N_, _
from tiltyard.i18n.lines import capital

_EVERYTHING = armoury.Shelf()
_REASONS = {
    "dear": N_("too dear; {terms}"),
    "owned": N_("yours"),
    "weak": N_("too few lives; {terms}"),
    "spent": N_("no might is left; {terms}"),
}


def offers(
    names: Names, run: Run, duel: SagaDuel | None, shelf: armoury.Shelf = _EVERYTHING
) -> list[Offer]:
    if duel:
        return duels.offers(run, duel)
    if run.phase == "fight":
        return fight_text.offers(run)
    if run.phase == "armourer":
        return [*map(_with_reason, armoury.offers(names, run, shelf)), _onward(names, run)]
    reasons = menu.menu(run).items()
    return [_with_reason(_offer(names, run, m)._replace(disabled_reason=why)) for m, why in reasons]


def debts(run: Run) -> list[Offer]:
    return [
        Offer(
            f"pay {debt}",
            capital(_(PAYMENTS[debt])),
            effects.listed(curse) + "." + armoury.burden(run, run._replace(debt=debt)),
        )
        for debt, curse in run.content.debts.items()
    ]


def _offer(names: Names, run: Run, move: str) -> Offer:
    verb, _space, what = move.partition(" ")
    match verb:
        case "strength":
            has = journey.knighted(run, next(one for one in BUILDS if one[0] == int(what))).effects
            terms = _("a strike deals {strike}, a blow at a monster {attack}; points left: {left}")
            left = sum(BUILDS[0]) - int(what)
            label = _("Strength {n}").format(n=what)
            return Offer(move, label, terms.format(strike=has.strike, attack=has.attack, left=left))
        case "agility":
            build = with_agility(run.build, int(what))
            knight = journey.knighted(run, build)
            label = _("Agility {agility}, endurance {endurance}").format(**build._asdict())
            terms = _("dodge {dodge}%, lives {lives}, stamina {stamina}; the champion: {chance}")
            chance = effects.chance(odds.champion_chance(knight))
            return Offer(move, label, terms.format(chance=chance, **knight.effects._asdict()))
        case "go":
            place = maps.destination(run, move)
            is_risky = place.is_fight and fights.usual_cost(run, place.name) >= run.lives
            return Offer(move, names.place(place), places.terms(names, run, place), "", is_risky)
        case "town":
            return Offer(move, names.town(run), _("an armourer, and then the tourney"))
        case "choose":
            return Offer(move, names.choice(run.place, what), _option(names, run, what))
        case "take":
            told = armoury.comparison(names, run, run.pending).strip()
            return Offer(move, _("Take it"), told)
        case "pass":
            return Offer(move, _("Sell it"), _("gold {:+}").format(kit.resale(run, run.pending)))
        case "house":
            back = _("another try at the champion")
            if not run.lives:
                back = _("you rise with {n} lives").format(n=run.content.rules.revival)
            terms = _("one round of cards; win or lose, {back}, but a loss leaves a debt")
            return Offer(move, _("Play the Super Game"), terms.format(back=back))
    return Offer(move, _("Let it end"), _("the run is lost"), "", True)


def _option(names: Names, run: Run, key: str) -> str:
    option, more = run.event.choices[key], ""
    if (item := option.then.item) in run.kit:
        more = " " + _("(you have one, so it is sold)")
    elif item:
        more = f" ({armoury.described(run, item)})"
    if option.then.fight:
        cost = round(fights.usual_cost(run, option.then.fight))
        more += "; " + _("lives lost: about {cost}").format(cost=cost)
    return effects.option(names, run, option, more)


def _onward(names: Names, run: Run) -> Offer:
    if not run.in_town:
        return Offer("onward", _("Ride on"), _("back to the road"))
    rival = places.town_rival(run)
    terms = f"{names.rival(run, rival)}; {places.stakes(run, rival)}"
    return Offer("onward", _("To the tourney"), terms)


def _with_reason(offer: Offer) -> Offer:
    """Puts the reason why a choice is disabled before its terms."""
    if not offer.disabled_reason:
        return offer
    terms = offer.terms[:1].lower() + offer.terms[1:]
    return offer._replace(terms=_(_REASONS[offer.disabled_reason]).format(terms=terms))
