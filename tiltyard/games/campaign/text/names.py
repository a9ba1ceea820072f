"""What the campaign's wares, rivals, curses and places are called, and what they do."""

from tiltyard.games.campaign.rules.content import CURSES, WARES
from tiltyard.games.campaign.rules.run import Run
from tiltyard.games.campaign.rules.shop import bought
from tiltyard.i18n.language import N_, _

_WARES = {
    "sword": N_("Honest sword"),
    "greatsword": N_("Greatsword"),
    "silver": N_("Silver dagger"),
    "thirsty": N_("Thirsty blade"),
    "lance": N_("Tourney lance"),
    "spear": N_("Boar spear"),
    "longbow": N_("Longbow"),
    "sling": N_("Fowler's bow"),
    "helm": N_("Great helm"),
    "winged": N_("Winged helm"),
    "mail": N_("Hauberk"),
    "cloak": N_("Salamander coat"),
    "kite": N_("Kite shield"),
    "gilded": N_("Gilded shield"),
}
_RIVALS = {
    "bull": (
        N_("Sir Bullock"),
        N_("He always strikes if he can, and is wide open once he is spent."),
    ),
    "tortoise": (
        N_("Dame Tortoise"),
        N_("She mostly blocks, but tends to rest if your stamina is 0.5, and bites if it is 0."),
    ),
    "champion": (
        N_("Lord Reckoner"),
        N_("He plays perfectly, with no habit to read. Keep some stamina in hand."),
    ),
}
_CURSES = {
    "soul": N_("healing is halved; tourney strength -{strength}"),
    "servitude": N_("half of your earnings are taken; a chain adds {load} to your load"),
    "relatives": N_("prices rise by half; with no squire, tourney health -{health}"),
    "organs": N_("max lives -{lives}; endurance -{endurance}"),
}
_CHAPTERS = (N_("The Near Woods"), N_("The Marshes"), N_("The Black Hills"))
_TOWNS = (N_("Little Puddle"), N_("Frogmarket"), N_("Kingsgate"))


def ware(name: str) -> str:
    return _(_WARES[name])


def rival(name: str) -> str:
    return _(_RIVALS[name][0])


def rival_style(name: str) -> str:
    return _(_RIVALS[name][1])


def curse(name: str) -> str:
    return _(_CURSES[name]).format(**CURSES[name]._asdict())


def chapter(number: int) -> str:
    return _("Chapter {number}: {name}").format(number=number + 1, name=_(_CHAPTERS[number]))


def town(number: int) -> str:
    return _(_TOWNS[number])


def ware_effects(run: Run, name: str) -> str:
    """Describes what buying the ware would change for this knight, overload included."""
    before, after, one = run.sheet, bought(run, name).sheet, WARES[name]
    on_the_road = (
        (after.attack - before.attack, _("attack {:+}")),
        (after.volley - before.volley, _("opening volley {:+}")),
        (after.armour - before.armour, _("armour {:+}")),
        (after.dodge - before.dodge, _("dodge {:+}%")),
        (one.bane == "beast", _("double damage to beasts")),
        (one.bane == "undead", _("double damage to the undead")),
        (one.thirst, _("lives {:+} a kill")),
        (one.forage, _("lives {:+} a camp")),
        (one.fireproof, _("halves fire")),
        (one.fame, _("gold {:+}%")),
    )
    in_a_tourney = (
        (after.fighter.strength - before.fighter.strength, _("tourney strength {:+}")),
        (after.padding - before.padding, _("tourney health {:+}")),
        (before.charge - after.charge, _("rival's health {:+}")),
        (after.load - before.load, _("load {:+}")),
    )
    changes = (  # Overload penalties come first, so that a narrow screen cannot cut them off.
        (after.fighter.agility - before.fighter.agility, _("agility {:+}")),
        (after.fighter.endurance - before.fighter.endurance, _("tourney endurance {:+}")),
        *(on_the_road if run.has_road_ahead else ()),
        *in_a_tourney,
    )
    return ", ".join(text.format(change) for change, text in changes if change)
