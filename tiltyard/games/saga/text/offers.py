"""Each choice outside the card table, with its terms."""

from math import inf
from time import monotonic

from tiltyard.core.game import FINISH
from tiltyard.games.cards.text.endings import PAYMENTS
from tiltyard.games.saga.rules import journey, kit, maps, menu, odds, shortcuts, wagers
from tiltyard.games.saga.rules.builds import BUILDS, with_agility
from tiltyard.games.saga.rules.rounds import DuelState
from tiltyard.games.saga.rules.run import Run, Wager
from tiltyard.games.saga.text import armoury, chances, effects, encounters, fights, moves, places
from tiltyard.games.saga.text.duels import duel_text
from tiltyard.games.saga.text.forecasts import with_odds
from tiltyard.games.saga.text.names import Names
from tiltyard.games.saga.text.offer import Offer, Preview, Thing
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
        return fights.offers(run)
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
            return _strength(run, move, int(what))
        case "agility":
            return _agility(run, move, int(what))
        case "go":
            return places.offer(names, run, move)
        case "town":
            return Offer(move, names.town(run), _("an armourer, and then the tourney"))
        case "choose":
            return encounters.offer(names, run, what)
        case "take":
            terms = armoury.comparison(names, run, run.pending).strip()
            return Offer(move, _("Take it"), terms, subject=names.thing(run, "items", run.pending))
        case "claim":
            return _reward(names, run, move, *what.split())
        case "pass" if run.phase == "reward":
            return Offer(move, _("Take nothing"), _("the odds stay as they are"))
        case "pass":
            way = Preview(gold=kit.resale(run, run.pending))
            return Offer(move, _("Sell it"), _("gold {:+}").format(way.gold), previews=[way])
        case "fair":
            terms = places.stakes(names, run, run.rival, run.in_town)
            return Offer(move, _("A fair fight"), terms, chance=odds.chance_against(run, run.rival))
        case "wager":
            return _wager(names, run, move, run.wagers[int(what) - 1])
        case "house":
            return Offer(move, _("Play the Super Game"), _super_game(run))
    return Offer(move, _("Let it end"), _("the run is lost"), is_risky=True)


def _strength(run: Run, move: str, points: int) -> Offer:
    has = journey.knighted(run, next(one for one in BUILDS if one.strength == points)).effects
    terms = _("a strike deals {strike}, a blow at a monster {attack}; points left: {left}")
    left = sum(BUILDS[0]) - points
    return Offer(
        move,
        _("Strength {n}").format(n=points),
        terms.format(strike=has.strike, attack=has.attack, left=left),
        previews=[Preview(dealt=has.strike, gain=_("{n} left").format(n=left))],
        subject=Thing("move", "strength", "strength", _("Strength")),
    )


def _agility(run: Run, move: str, points: int) -> Offer:
    knight = journey.knighted(run, with_agility(run.build, points))
    terms = _("dodge {dodge}%, lives {lives}, stamina {stamina}; the champion: {chance}")
    chance = odds.champion_chance(knight)
    return Offer(
        move,
        _("Agility {agility}, endurance {endurance}").format(**knight.build._asdict()),
        terms.format(chance=chances.rounded(chance), **knight.effects._asdict()),
        previews=[Preview(taken=-knight.lives, stamina=knight.might)],
        subject=Thing("move", "agility", "agility", _("Agility")),
        chance=chance,
    )


def _reward(names: Names, run: Run, move: str, name: str, old: str = "") -> Offer:
    if name in run.content.items:
        about = f"{armoury.described(names, run, name)}.{armoury.comparison(names, run, name)}"
        item = names.thing(run, "items", name)
        return Offer(move, item.name, about, is_risky=kit.overloads(run, name), subject=item)
    new = names.thing(run, "techniques", name)
    terms = _("a technique: {about}.").format(about=moves.technique(run, name))
    if not old:
        return Offer(move, new.name, terms, subject=new)
    forfeit = names.thing(run, "techniques", old)
    label = _("{new}, forgetting “{old}”").format(new=new.name, old=forfeit.name)
    return Offer(move, label, terms, subject=new, forfeit=forfeit)


def _wager(names: Names, run: Run, move: str, wager: Wager) -> Offer:
    knight, prize = wagers.taken(run, wager), names.thing(run, "items", wager.prize)
    chance = odds.chance_against(knight, run.rival)
    terms = _("{chance} to win, with {handicap}. The prize: {prize} ({about})").format(
        chance=chances.rounded(chance),
        handicap=effects.listed(knight.handicap),
        prize=prize.name,
        about=armoury.described(names, run, wager.prize),
    )
    handicap = Thing("move", wager.handicap, "fair", names.of("handicaps", wager.handicap))
    previews = [Preview(thing=prize)]
    return Offer(move, handicap.name, terms, previews=previews, subject=handicap, chance=chance)


def _super_game(run: Run) -> str:
    rules = run.content.rules
    if rules.rematch and run.lives:
        return _(
            "one round of cards; a win brings a rematch with a chance of at least "
            "{least}%, and a loss a plain rematch and a debt"
        ).format(least=rules.rematch)
    rising = _("you rise with {n} lives").format(n=rules.revival)
    terms = _("one round of cards; win or lose, {back}, but a loss leaves a debt")
    if rules.rematch:
        terms = _("one round of cards; a win heals you fully; after a loss, {back}, and a debt")
    return terms.format(back=_("another try at the champion") if run.lives else rising)


def _onward(names: Names, run: Run, shelf: armoury.Shelf) -> Offer:
    knight, paid = kit.with_basket(run, shelf.basket)
    if not run.in_town:
        label = _("Pay, and ride on") if paid else _("Ride on")
        return Offer("onward", label, _("back to the road"))
    rival = run.town_rival
    label = _("Pay, and to the tourney") if paid else _("To the tourney")
    terms = f"{names.rival(run, rival)}; {places.stakes(names, knight, rival, True)}"
    return Offer("onward", label, terms, chance=odds.chance_against(knight, rival))


def _with_reason(offer: Offer) -> Offer:
    """Puts the reason why a choice is disabled before its terms."""
    if not offer.disabled_reason:
        return offer
    terms = offer.terms[:1].lower() + offer.terms[1:]
    return offer._replace(terms=_(_REASONS[offer.disabled_reason]).format(terms=terms))
