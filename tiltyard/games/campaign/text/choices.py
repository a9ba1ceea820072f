"""The text of each choice outside a contest: its odds and price, or why it is disabled."""

from typing import NamedTuple

from tiltyard.games.campaign.rules import contests, journey, menu, odds, road, shop
from tiltyard.games.campaign.rules import parameters as rules
from tiltyard.games.campaign.rules.content import RIVALS
from tiltyard.games.campaign.rules.run import Run, score
from tiltyard.games.campaign.text import beasts, names
from tiltyard.games.duel.rules.parameters import Build
from tiltyard.i18n.language import N_, _
from tiltyard.i18n.lines import capital
from tiltyard.i18n.numbers import percent

_REASONS = {
    "deadly": N_("certain death; {terms}"),
    "late": N_("you have no day to spare"),
    "whole": N_("you need no rest"),
    "owned": N_("yours"),
    "useless": N_("of no more use to you"),
    "dear": N_("too dear; {terms}"),
    "gambled": N_("once a town is enough"),
}


class Offer(NamedTuple):
    move: str
    label: str
    terms: str
    disabled_reason: str = ""
    is_risky: bool = False  # whether the choice may end the run


def offers(run: Run) -> list[Offer]:
    listed = []
    for move, disabled_reason in menu.menu(run).items():
        verb, _space, what = move.partition(" ")
        label, terms = _in_town(run, verb, what) or _elsewhere(run, verb, what)
        is_risky = verb == "fight" and road.forecast(run, what).is_fatal(run.lives)
        if disabled_reason:
            terms = _(_REASONS[disabled_reason]).format(terms=terms)
        elif menu.overruns(run, move):
            late = _("{terms}; too late then: the Super Game, or exile")
            terms = _("the kingdom falls") if run.super_game else late.format(terms=terms)
            is_risky = True
        listed.append(Offer(move, label, terms, disabled_reason, is_risky))
    return listed


def _elsewhere(run: Run, verb: str, what: str) -> tuple[str, str]:
    match verb:
        case "strength":
            attack = run._replace(build=Build(int(what), 0, 0)).sheet.attack
            terms = _("attack {attack}; points left for agility and endurance: {left}")
            left = sum(journey.BUILDS[0]) - int(what)
            return _("Strength {n}").format(n=what), terms.format(attack=attack, left=left)
        case "agility":
            knight = journey.after(run, f"{verb} {what}")[0]
            terms = _("lives {most_lives}, dodge {dodge}%, carries {capacity}")
            winded = "; " + _("one strike winds you") if knight.build.endurance == 1 else ""
            called = _("Agility {agility}, endurance {endurance}").format(**knight.build._asdict())
            return called, terms.format(**knight.sheet._asdict()) + winded
        case "fight":
            return _("Fight: {name}").format(name=beasts.name(what)), _fight_terms(run, what)
        case "flee":
            return _("Flee"), _("{price}; then another fork").format(price=_day(*road.flight(run)))
        case "camp":
            low, high = (road.camp_healing(run, apple) for apple in road.HERO.apple_lives)
            terms = _("a day, lives +{low} to +{high}; the monsters wait")
            if low == high:
                terms = _("a day, lives +{low}; the monsters wait")
            return _("Camp"), terms.format(low=low, high=high)
    terms = _("the run ends; your skin and your purse bring its score to {score}")
    return _("Ride into exile"), terms.format(score=score(run._replace(ending="exiled")))


def _fight_terms(run: Run, name: str) -> str:
    fight = road.forecast(run, name)
    if fight.is_fatal(run.lives) and fight.survival(run.lives):
        terms = _("death, unless you dodge ({dodge}%: lives -{dodged_wound}), gold +{gold}")
    elif fight.dodge and fight.wound:
        terms = _("lives -{wound} ({dodge}% to dodge: -{dodged_wound}), gold +{gold}")
    else:
        terms = _("lives -{wound}, gold +{gold}") if fight.wound else _("no wound, gold +{gold}")
    remarks = (
        (fight.healing, _("heals {healing}")),
        (fight.days == 0, _("takes no day")),
        (fight.days > 1, _("takes an extra day")),
    )
    told = [terms, *(remark for applies, remark in remarks if applies)]
    return ", ".join(told).format(**fight._asdict())


def _in_town(run: Run, verb: str, what: str) -> tuple[str, str] | None:
    match verb:
        case "buy":
            label = _("{ware}, for {gold}").format(
                ware=names.ware(what), gold=shop.price(run, what)
            )
            return label, names.ware_effects(run, what)
        case "inn":
            return _("The inn"), _day(run.healing(rules.INN_HEALING), -run.price(rules.INN_PRICE))
        case "lesson":
            terms = _("{price}; every rival's health -{edge}")
            price = _day(gold=-journey.lesson_price(run))
            return _("A fencing lesson"), terms.format(price=price, edge=rules.LESSON_EDGE)
        case "tavern":
            table = contests.card_table(run).rules
            chance = odds.at_any_table(table.deck_size) if contests.faces_a_novice(run) else 0.5
            terms = _("{price}; cards for up to {gold} in gold, about {chance} to win a round")
            price = _day(run.healing(rules.TAVERN_HEALING))
            return _("The tavern"), terms.format(
                price=price, gold=table.chips, chance=percent(chance)
            )
        case "house":
            terms = _(
                "50%: days +{days}, gold +{gold}; 50%: days +{few}, and a curse of your choice"
            )
            return capital(_("the Super Game")), terms.format(
                days=rules.SUPER_DAYS, gold=rules.SUPER_GOLD, few=rules.CURSED_DAYS
            )
        case "tourney":
            rival = names.rival(RIVALS[run.chapter].name)
            return _("The tourney: {name}").format(name=rival), _tourney_terms(run)
    return None


def _tourney_terms(run: Run) -> str:
    rival, mine, health = RIVALS[run.chapter], run.sheet.fighter, contests.tourney_health(run)
    sides = _("your health {0} v {1}, strength {2} v {3}, agility {4} v {5}").format(
        *health, mine.strength, rival.build.strength, mine.agility, rival.build.agility
    )
    if rival is RIVALS[-1]:
        stakes = _("tries left: {tries}; a loss costs {days} days")
    elif run.spare < rules.DAYS_ABED - 1:
        stakes = _("a win brings {gold} in gold, a loss makes you too late")
    else:
        stakes = _("a win brings {gold} in gold, a loss costs an extra day")
    return f"{sides}; " + stakes.format(
        gold=run.earnings(rival.prize), days=rules.DAYS_ABED, tries=journey.tries_left(run)
    )


def _day(lives: int = 0, gold: int = 0) -> str:
    changes = ((lives, _("lives {:+}")), (gold, _("gold {:+}")))
    return ", ".join([_("a day"), *(text.format(change) for change, text in changes if change)])
