"""Each choice outside a contest, with its odds and its price."""

from tiltyard.games.campaign import contests, journey, road, rules
from tiltyard.games.campaign.content import BEASTS, RIVALS
from tiltyard.games.campaign.run import Run
from tiltyard.games.duel.rules import Build
from tiltyard.text.campaign import names
from tiltyard.text.duel.words import stats
from tiltyard.text.language import _
from tiltyard.text.lines import Line


def status(run: Run) -> Line:
    line = _("Days left: {days}. Lives: {lives} of {most}. Gold: {gold}. Slain: {kills} of {goal}.")
    goal, most = rules.KILLS_BY_CHAPTER[-1], run.sheet.most_lives
    facts = {"days": run.days, "lives": run.lives, "gold": run.gold, "kills": len(run.slain)}
    return Line(line.format(most=most, goal=goal, **facts), "note")


def sheet(run: Run) -> Line:
    line = _("Attack {attack}, armour {armour}, dodge {dodge}%, load {load} of {capacity}.")
    cursed = " " + _("Cursed: {curse}.").format(curse=names.curse(run.curse)) if run.curse else ""
    return Line(line.format(**run.sheet._asdict()) + cursed, "note")


def preface(run: Run) -> list[Line]:
    """What stands above the options."""
    match run.phase:
        case "strength":
            return [
                Line(
                    _("Share 8 points. First strength, which wounds on the road and in the lists:")
                )
            ]
        case "agility":
            rest = _(
                "Agility dodges, and lands first in a tourney. Endurance gives lives and stamina."
            )
            return [Line(rest)]
        case "plea":
            return [Line(_("The days are gone. A footman coughs politely at your elbow."), "bad")]
    lines = [status(run), sheet(run)]
    dear = [name for name in run.stock if journey.ware_price(run, name) > run.gold]
    if dear and run.phase == "town":
        wares = ", ".join(f"{names.ware(name)} ({journey.ware_price(run, name)})" for name in dear)
        lines.append(Line(_("Beyond your purse: {wares}.").format(wares=wares)))
    return lines


def label(run: Run, move: str) -> tuple[str, str]:
    """A few words, and then the terms."""
    verb, _space, what = move.partition(" ")
    match verb:
        case "strength":
            attack = run._replace(build=Build(int(what), 0, 0)).sheet.attack
            return _("Strength {n}").format(n=what), _(
                "attack {attack}; points left for agility and endurance: {left}"
            ).format(attack=attack, left=sum(journey.BUILDS[0]) - int(what))
        case "agility":
            knight = journey.after(run, verb, what)[0]
            terms = _("lives {most_lives}, dodge {dodge}%, carries {capacity}")
            winded = "; " + _("one strike winds you") if knight.build.endurance == 1 else ""
            called = f"{names.capital(stats(knight.build))} ({knight.build})"
            return called, terms.format(**knight.sheet._asdict()) + winded
        case "fight":
            return _("Fight: {name}").format(name=names.beast(what)), fight_terms(run, what)
        case "flee":
            lives, gold = road.flight(run)
            costs = [_("a day, then two new monsters")]
            costs += [_("lives -{n}").format(n=lives)] * bool(lives)
            return _("Flee"), ", ".join(costs + [_("gold -{n}").format(n=gold)] * bool(gold))
        case "camp":
            low, high = (road.camp_healing(run, apple) for apple in road.HERO.apple_lives)
            terms = _("a day, lives +{low} to +{high}; the monsters wait")
            if low == high:
                terms = _("a day, lives +{low}; the monsters wait")
            return _("Camp"), terms.format(low=low, high=high)
        case "decline":
            return _("Give up"), _("the kingdom falls")
    return _in_town(run, verb, what)


def fight_terms(run: Run, name: str) -> str:
    fight = road.forecast(run, name)
    if fight.survival(run.lives) == 0:
        terms = _("lives -{wound}: certain death")
    elif fight.is_fatal(run.lives):
        terms = _("death, unless you dodge ({dodge}%: lives -{dodged_wound}), gold +{gold}")
    elif fight.dodge:
        terms = _("lives -{wound} ({dodge}% to dodge: -{dodged_wound}), gold +{gold}")
    else:
        terms = _("lives -{wound}, gold +{gold}")
    more = [_("heals {n}").format(n=fight.healing)] * bool(fight.healing)
    more += [_("takes days: {n}").format(n=fight.days)] * (fight.days != 1)
    return ", ".join([terms.format(**fight._asdict()), *more])


def sighting(name: str) -> str:
    line = _("{name}: lives {lives}, attack {attack}; {traits}.")
    one = BEASTS[name]
    return names.capital(
        line.format(
            name=names.beast(name),
            lives=one.lives,
            attack=one.attack,
            traits=names.beast_traits(name),
        )
    )


def _in_town(run: Run, verb: str, what: str) -> tuple[str, str]:
    if verb == "buy":
        offer = _("{ware}, for {gold}").format(
            ware=names.ware(what), gold=journey.ware_price(run, what)
        )
        return offer, names.ware_effects(run, what)
    if verb == "inn":
        terms = _("a day, gold -{gold}, lives +{lives}")
        return _("The inn"), terms.format(
            gold=run.price(rules.INN_PRICE), lives=run.healing(rules.INN_HEALING)
        )
    if verb == "tavern":
        terms = _("a day, lives +{lives}; up to {rounds} rounds of cards, risking {gold}")
        stake, lives = contests.card_table(run).rules.chips, run.healing(rules.TAVERN_HEALING)
        return _("The tavern"), terms.format(lives=lives, rounds=rules.TAVERN_ROUNDS, gold=stake)
    if verb == "house":
        terms = _("50%: days +{days}, gold +{gold}; 50%: days +{few}, and a curse")
        return names.capital(_("the Super Game")), terms.format(
            days=rules.SUPER_DAYS, gold=rules.SUPER_GOLD, few=rules.CURSED_DAYS
        )
    rival, (mine, his) = RIVALS[run.chapter], contests.tourney_health(run)
    stakes = _("a day and gold +{gold}, or days -{days} if you lose")
    if rival is RIVALS[-1]:
        stakes = _("tries left: {tries}; days -{days} if you lose")
    sides = _("you {mine}, health {health}; the foe {his}, health {his_health}").format(
        mine=run.sheet.fighter, health=mine, his=rival.build, his_health=his
    )
    stakes = stakes.format(
        gold=run.earnings(rival.prize), days=rules.DAYS_ABED, tries=journey.tries_left(run)
    )
    return _("The tourney: {name}").format(name=names.rival(rival.name)), f"{sides}; {stakes}"
