"""The text of each choice outside a contest: its label, and what it costs and brings."""

from tiltyard.games.retired_campaign.rules import contests, journey, menu, parameters, road, shop
from tiltyard.games.retired_campaign.rules.content import WARES
from tiltyard.games.retired_campaign.rules.run import Run
from tiltyard.games.retired_campaign.text import names
from tiltyard.i18n.language import N_, _
from tiltyard.i18n.lines import capital

_LABELS = {
    "flee": N_("Flee"),
    "camp": N_("Camp"),
    "inn": N_("The inn"),
    "lesson": N_("A fencing lesson"),
    "tavern": N_("The tavern"),
    "tourney": N_("The tourney"),
    "house": N_("the Super Game"),
    "decline": N_("Ride into exile"),
}


def label(run: Run, move: str) -> str:
    verb, _space, what = move.partition(" ")
    match verb:
        case "strength":
            return _("Strength {n}").format(n=what)
        case "agility":
            build = journey.after(run, move).build
            return _("Agility {agility}, endurance {endurance}").format(**build._asdict())
        case "fight":
            return names.SAGA.monster(what)
        case "buy":
            return _(names.WARES[what])
    return capital(_(_LABELS[verb]))


def terms(run: Run, move: str) -> str:
    text = _terms(run, move)
    if not menu.overruns(run, move):
        return text
    late = _("{terms}; too late then: the Super Game, or exile")
    return _("the kingdom falls") if run.super_game else late.format(terms=text)


def changes(before: Run, after: Run) -> str:
    """Lists what differs between the two knights. What a ware does is told this way too."""
    figures = zip(_figures(before).items(), _figures(after).values(), strict=True)
    return ", ".join(text.format(new - old) for (text, old), new in figures if new != old)


def _figures(run: Run) -> dict[str, int]:
    sheet = run.sheet
    return {
        _("days {:+}"): run.days,
        _("lives {:+}"): run.lives,
        _("gold {:+}"): run.gold,
        _("attack {:+}"): sheet.attack,
        _("opening volley {:+}"): sheet.volley,
        _("armour {:+}"): sheet.armour,
        _("dodge {:+}%"): sheet.dodge,
        _("agility {:+}"): sheet.fighter.agility,
        _("tourney strength {:+}"): sheet.fighter.strength,
        _("tourney endurance {:+}"): sheet.fighter.endurance,
        _("tourney health {:+}"): sheet.padding,
        _("rival's health {:+}"): -sheet.charge - parameters.LESSON_EDGE * run.lessons,
    }


def _terms(run: Run, move: str) -> str:
    verb, _space, what = move.partition(" ")
    match verb:
        case "fight":
            fight = road.forecast(run, what)
            text = _("lives -{wound} ({dodge}% to dodge: -{dodged_wound}), gold +{gold}")
            if fight.wound >= run.lives:
                text = _("death, unless you dodge ({dodge}%: lives -{dodged_wound}), gold +{gold}")
            days = _("days {:+}").format(-fight.days)
            return f"{text.format(**fight._asdict())}, {days}"
        case "camp":
            low, high = (road.camped(run, apple).lives - run.lives for apple in road.APPLE_LIVES)
            return _("a day, lives +{low} to +{high}; the monsters wait").format(low=low, high=high)
        case "decline":
            return _("the run is lost")
        case "buy" if what in names.KNACKS:
            ware = WARES[what]
            knack = _(names.KNACKS[what]).format(ware.thirst + ware.forage + ware.fame)
            return f"{changes(run, shop.bought(run, what))}, {knack}"
        case "tavern":
            return changes(run, journey.leave_tavern(run, 0))
        case "tourney":
            mine, his = run.sheet.fighter, run.rival.build
            sides = (mine.strength, his.strength, mine.agility, his.agility)
            text = _("your health {0} v {1}, strength {2} v {3}, agility {4} v {5}")
            return text.format(*contests.tourney_health(run), *sides)
        case "house":
            text = _(
                "50%: days +{days}, gold +{gold}; 50%: days +{few}, and a curse of your choice"
            )
            prize = {"days": parameters.SUPER_DAYS, "gold": parameters.SUPER_GOLD}
            return text.format(few=parameters.CURSED_DAYS, **prize)
    return changes(run, journey.after(run, move))
