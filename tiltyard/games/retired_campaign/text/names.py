"""What wares and curses are called. Monsters, rivals and places have the saga's names."""

from tiltyard.games.retired_campaign.rules.content import CURSES
from tiltyard.games.saga.files.content_file import built_in
from tiltyard.games.saga.text.names import Names
from tiltyard.i18n.language import N_, _

SAGA = Names(built_in().words)
CHAPTERS = ("woods", "marshes", "hills")
RIVALS = (("rivals", "bullock"), ("rivals", "tortoise"), ("champions", "reckoner"))
WARES = {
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
KNACKS = {  # What a ware does besides changing the knight's figures.
    "silver": N_("double damage to the undead"),
    "spear": N_("double damage to beasts"),
    "thirsty": N_("lives {:+} a kill"),
    "sling": N_("lives {:+} a camp"),
    "cloak": N_("halves fire"),
    "gilded": N_("gold {:+}%"),
}
_CURSES = {
    "soul": N_("healing is halved; tourney strength -{strength}"),
    "servitude": N_("half of your earnings are taken; a chain adds {load} to your load"),
    "relatives": N_("prices rise by half; with no squire, tourney health -{health}"),
    "organs": N_("max lives -{lives}; endurance -{endurance}"),
}


def curse(name: str) -> str:
    return _(_CURSES[name]).format(**CURSES[name]._asdict())
