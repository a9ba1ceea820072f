"""What the campaign's monsters, wares, rivals and curses are called, and what they do."""

from tiltyard.games.campaign.content import BEASTS, WARES
from tiltyard.games.campaign.journey import bought
from tiltyard.games.campaign.run import Run
from tiltyard.text.language import N_, _

_BEASTS = {
    "imp": N_("the Cellar Imp"),
    "goblin": N_("the Tax-Gathering Goblin"),
    "rat": N_("the Rat of Noble Birth"),
    "goose": N_("the Goose of Wrath"),
    "ghoul": N_("the Fasting Ghoul"),
    "basilisk": N_("the Short-Tempered Basilisk"),
    "troll": N_("the Bridgeless Troll"),
    "whistler": N_("the Highway Whistler"),
    "harpy": N_("the Bird of Ill Tidings"),
    "hut": N_("the Hut on Hen's Legs"),
    "wyrm": N_("the Three-Headed Wyrm"),
    "woe": N_("the One-Eyed Woe"),
    "king": N_("the Almost Deathless King"),
    "deep": N_("the Thing from the Deep"),
}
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
    "bull": (N_("Sir Bullock"), N_("He strikes whenever he can. Block twice, and he is spent.")),
    "tortoise": (
        N_("Dame Tortoise"),
        N_("She mostly blocks while you can strike hard, and bites when your stamina is gone."),
    ),
    "champion": (
        N_("The Black Reckoner"),
        N_("He plays perfectly. Only a better knight beats him."),
    ),
}
_CURSES = {
    "soul": N_("all healing is halved"),
    "servitude": N_("the house takes half of all that you earn"),
    "relatives": N_("prices rise by half, with nobody to vouch for you"),
    "organs": N_("you lose a point of endurance, and 12 of your most lives"),
}
_CHAPTERS = (N_("The Near Woods"), N_("The Marshes"), N_("The Black Hills"))
_TOWNS = (N_("Little Puddle"), N_("Frogmarket"), N_("Kingsgate"))


def beast(name: str) -> str:
    return _(_BEASTS[name])


def ware(name: str) -> str:
    return _(_WARES[name])


def rival(name: str) -> str:
    return _(_RIVALS[name][0])


def rival_style(name: str) -> str:
    return _(_RIVALS[name][1])


def curse(name: str) -> str:
    return _(_CURSES[name])


def chapter(number: int) -> str:
    return _("Chapter {number}: {name}").format(number=number + 1, name=_(_CHAPTERS[number]))


def town(number: int) -> str:
    return _(_TOWNS[number])


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def beast_traits(name: str) -> str:
    one = BEASTS[name]
    traits = (
        (one.kin == "beast", _("a beast")),
        (one.kin == "undead", _("undead")),
        (one.hide, _("its hide stops {hide} of each blow")),
        (one.regrowth, _("regrows {regrowth} after each blow")),
        (one.rage, _("bites {rage} harder each time")),
        (one.ambush, _("bites first if your agility is under {ambush}")),
        (one.flies, _("flies: half damage without a bow")),
        (one.fire, _("its fire goes through mail")),
        (one.jinx, _("cannot be dodged")),
        (one.drowns, _("half your load adds to the wound")),
        (one.steals, _("robs those who flee")),
        (one.chases, _("bites those who flee")),
        (one.feeds, _("its larder heals {feeds}")),
        (one.days < 0, _("its venom costs a day more")),
        (one.days > 0, _("carries you on, so the fight takes no day")),
    )
    return ", ".join(text.format(**one._asdict()) for present, text in traits if present)


def ware_effects(run: Run, name: str) -> str:
    """What buying it would change for this knight, its weight's price included."""
    before, after, one = run.sheet, bought(run, name).sheet, WARES[name]
    changes = (
        (after.attack - before.attack, _("attack {:+}")),
        (after.fighter.strength - before.fighter.strength, _("tourney strength {:+}")),
        (after.volley - before.volley, _("opening volley {:+}")),
        (after.armour - before.armour, _("armour {:+}")),
        (after.padding - before.padding, _("tourney health {:+}")),
        (before.charge - after.charge, _("rival's health {:+}")),
        (after.dodge - before.dodge, _("dodge {:+}%")),
        (after.fighter.agility - before.fighter.agility, _("agility {:+}")),
        (after.fighter.endurance - before.fighter.endurance, _("tourney endurance {:+}")),
        (one.bane == "beast", _("double blows on beasts")),
        (one.bane == "undead", _("double blows on the undead")),
        (one.thirst, _("lives {:+} a kill")),
        (one.forage, _("lives {:+} a camp")),
        (one.fireproof, _("halves fire")),
        (one.fame, _("gold {:+}%")),
        (after.load - before.load, _("load {:+}")),
    )
    return ", ".join(text.format(change) for change, text in changes if change)
