"""Each choice outside the card table, with its terms."""

from math import inf
from time import monotonic

from tiltyard.core.game import FINISH
from tiltyard.games.cards.text.endings import PAYMENTS
from tiltyard.games.saga.rules import (
    fights,
    journey,
    kit,
    maps,
    menu,
    odds,
    shortcuts,
    wagers,
)
from tiltyard.games.saga.rules.builds import BUILDS, with_agility
from tiltyard.games.saga.rules.rounds import DuelState
from tiltyard.games.saga.rules.run import Run, Wager
from tiltyard.games.saga.text import armoury, chances, effects, moves, places
from tiltyard.games.saga.text import fights as fight_text
from tiltyard.games.saga.text.duels import duel_text
from tiltyard.games.saga.text.forecasts import with_odds
from tiltyard.games.saga.text.names import Names
from tiltyard.games.saga.text.offer import Offer
from tiltyard.i18n.language import N_, _
from tiltyard.i18n.lines import capital

_EVERYTHING = armoury.Shelf()
_REASONS = {
    "dear": N_("too dear; {terms}"),
    "owned": N_("yours"),
    "sold": N_("sold"),
    "weak": N_("too few lives; {terms}"),
    "spent": N_("no might is left; {terms}"),
}


def offers(
    names: Names,
    run: Run,
    duel: DuelState | None,
    shelf: armoury.Shelf = _EVERYTHING,
    seconds: float = inf,
) -> list[Offer]:
    """The odds of the choices are worked out for about so many `seconds`."""
    if duel:
        return duel_text(names, run).offers(duel)
    if run.phase == "fight":
        return fight_text.offers(run)
    if run.phase == "armourer":
        found = [*armoury.offers(names, run, shelf), _onward(names, run, shelf)]
        # Where wares are listed too, the kit comes last, so that deals renumber nothing before it.
        found.sort(key=lambda one: "buy" in shelf.verbs and one.move.startswith("sell"))
    else:
        deadline, found = monotonic() + seconds, []
        for move, why in menu.menu(run).items():
            place = maps.destination(run, move) if move.startswith("go ") else None
            if place and place.kind == "rival" and monotonic() >= deadline:
                found.append(Offer(move, names.place(place), _("the odds…"), is_pending=True))
            else:
                found.append(_offer(names, run, move)._replace(disabled_reason=why))
        seconds = deadline - monotonic()
    return list(map(_with_reason, with_odds(run, shelf, found, seconds)))


def finishing(run: Run, duel: DuelState | None) -> list[Offer]:
    """The offer to finish a contest in one tap, if it is decided."""
    if not shortcuts.is_decided(run, duel):
        return []
    if duel:
        chance = chances.rounded(odds.chance_now(run, duel))
        terms = _("the best moves to the end; your chance is {chance}").format(chance=chance)
    else:
        terms = _("this fight is no danger; spends no might, and costs lives: about {n}").format(
            n=round(shortcuts.trifle(run))
        )
    return [Offer(FINISH, _("Fight it out"), terms)]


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
            chance = chances.rounded(odds.champion_chance(knight))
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
            return Offer(move, _("Take it"), armoury.comparison(names, run, run.pending).strip())
        case "claim":
            return _reward(names, run, move, *what.split())
        case "pass" if run.phase == "reward":
            return Offer(move, _("Take nothing"), _("the odds stay as they are"))
        case "fair":
            return Offer(move, _("A fair fight"), places.stakes(names, run, run.rival, run.in_town))
        case "wager":
            return _wager(names, run, move, run.wagers[int(what) - 1])
        case "pass":
            return Offer(move, _("Sell it"), _("gold {:+}").format(kit.resale(run, run.pending)))
        case "house":
            back = _("another try at the champion")
            if not run.lives:
                back = _("you rise with {n} lives").format(n=run.content.rules.revival)
            terms = _("one round of cards; win or lose, {back}, but a loss leaves a debt")
            if least := run.content.rules.rematch:
                terms = _(
                    "one round of cards; a win heals you fully; after a loss, {back}, and a debt"
                )
            if least and run.lives:
                terms = _(
                    "one round of cards; a win brings a rematch with a chance of at least "
                    "{least}%, and a loss a plain rematch and a debt"
                )
            return Offer(move, _("Play the Super Game"), terms.format(back=back, least=least))
    return Offer(move, _("Let it end"), _("the run is lost"), "", True)


def _reward(names: Names, run: Run, move: str, name: str, old: str = "") -> Offer:
    if name in run.content.items:
        about = f"{armoury.described(names, run, name)}.{armoury.comparison(names, run, name)}"
        return Offer(move, names.item(name), about, "", kit.overloads(run, name))
    label = names.of("techniques", name)
    if old:
        label = _("{new}, forgetting “{old}”").format(new=label, old=names.of("techniques", old))
    return Offer(move, label, _("a technique: {about}.").format(about=moves.technique(run, name)))


def _wager(names: Names, run: Run, move: str, wager: Wager) -> Offer:
    knight = wagers.taken(run, wager)
    terms = _("{chance} to win, with {handicap}. The prize: {prize} ({about})").format(
        chance=chances.rounded(odds.chance_against(knight, run.rival)),
        handicap=effects.listed(knight.handicap),
        prize=names.item(wager.prize),
        about=armoury.described(names, run, wager.prize),
    )
    return Offer(move, names.of("handicaps", wager.handicap), terms)


def _option(names: Names, run: Run, key: str) -> str:
    option, more = run.event.choices[key], ""
    if (item := option.then.item) in run.kit:
        more = " " + _("(you have one, so it is sold)")
    elif item:
        more = f" ({armoury.described(names, run, item)})"
    if option.then.fight:
        cost = round(fights.usual_cost(run, option.then.fight))
        more += "; " + _("lives lost: about {cost}").format(cost=cost)
    return effects.option(names, run, option, more)


def _onward(names: Names, run: Run, shelf: armoury.Shelf) -> Offer:
    knight, paid = kit.with_basket(run, shelf.basket)
    if not run.in_town:
        label = _("Pay, and ride on") if paid else _("Ride on")
        return Offer("onward", label, _("back to the road"))
    rival = places.town_rival(run)
    terms = f"{names.rival(run, rival)}; {places.stakes(names, knight, rival, True)}"
    return Offer("onward", _("Pay, and to the tourney") if paid else _("To the tourney"), terms)


def _with_reason(offer: Offer) -> Offer:
    """Puts the reason why a choice is disabled before its terms."""
    if not offer.disabled_reason:
        return offer
    terms = offer.terms[:1].lower() + offer.terms[1:]
    return offer._replace(terms=_(_REASONS[offer.disabled_reason]).format(terms=terms))
