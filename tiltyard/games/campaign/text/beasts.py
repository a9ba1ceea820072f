"""What the campaign's monsters are called, what they do, and how each one ends."""

from collections.abc import Mapping
from typing import Any

from tiltyard.games.campaign.rules.content import BEASTS
from tiltyard.i18n.language import N_, _
from tiltyard.i18n.lines import capital

_NAMES_AND_ENDS = {
    "imp": (N_("the Cellar Imp"), N_("The imp bursts like a jar of pickles, and leaves the rest.")),
    "goblin": (N_("the Tax-Gathering Goblin"), N_("The goblin falls, still asking for a receipt.")),
    "rat": (N_("the Rat of Noble Birth"), N_("The rat dies without issue. You inherit.")),
    "goose": (
        N_("the Goose of Wrath"),
        N_("The goose hisses its last. Wrath was mostly feathers."),
    ),
    "wight": (N_("the Mossy Wood-Wight"), N_("The wight topples, and makes a very passable log.")),
    "ogre": (N_("the Drowsy Ogre"), N_("The ogre lies down for good, and looks grateful.")),
    "ghoul": (N_("the Fasting Ghoul"), N_("The ghoul falls, its fast unbroken but for a nibble.")),
    "basilisk": (
        N_("the Short-Tempered Basilisk"),
        N_("The basilisk sees itself in your blade. You spend the next day green."),
    ),
    "troll": (N_("the Bridgeless Troll"), N_("The troll falls across a stream: a bridge at last.")),
    "whistler": (N_("the Highway Whistler"), N_("You knock out the tooth that did the whistling.")),
    "harpy": (N_("the Bird of Ill Tidings"), N_("The bird gets some bad news of its own.")),
    "snivel": (N_("the Bog Snivel"), N_("The snivel sinks, complaining, and you fish for coins.")),
    "hut": (N_("the Hut on Hen's Legs"), N_("The hut gives in, and carries you on at a trot.")),
    "wyrm": (N_("the Three-Headed Wyrm"), N_("The wyrm dies, by two votes to one.")),
    "woe": (N_("the One-Eyed Woe"), N_("For once, the bad luck is Woe's own.")),
    "king": (N_("the Almost Deathless King"), N_("The king finds out what “almost” means.")),
    "deep": (N_("the Thing from the Deep"), N_("The Thing goes back to the deep, in instalments.")),
    "cat": (N_("the Cat of Long Tales"), N_("The cat's ninth tale is its shortest.")),
}
TRAITS = {
    "beast": N_("a beast"),
    "undead": N_("undead"),
    "hide": N_("its hide stops {hide} of each blow"),
    "regrowth": N_("regains {regrowth} lives after each blow"),
    "rage": N_("bites {rage} harder each time"),
    "ambush": N_("attacks first if your agility is under {ambush}"),
    "flies": N_("flies: half damage without a bow"),
    "fire": N_("its fire goes through mail"),
    "jinx": N_("cannot be dodged"),
    "drowns": N_("half your load adds to the wound"),
    "sleeps": N_("sleeps through your first blow"),
    "pounces": N_("bites twice as hard if you have no helmet"),
    "spills": N_("each blow after the first spills {spills} of its gold"),
    "haunts": N_("camping near it heals half as much"),
    "steals": N_("robs those who flee"),
    "chases": N_("bites those who flee"),
    "feeds": N_("its larder heals {feeds}"),
    "slows": N_("its venom costs an extra day"),
    "carries": N_("carries you on, so the fight takes no day"),
}


def name(beast: str) -> str:
    return _(_NAMES_AND_ENDS[beast][0])


def end(beast: str) -> str:
    return _(_NAMES_AND_ENDS[beast][1])


def sighting(beast: str) -> str:
    line, one = _("{name}: lives {lives}, attack {attack}; {traits}."), BEASTS[beast]
    return capital(line.format(name=name(beast), traits=traits(beast), **one._asdict()))


def traits(beast: str) -> str:
    one = BEASTS[beast]
    return traits_in_words(one._asdict() | {"slows": one.days < 0, "carries": one.days > 0}, TRAITS)


def traits_in_words(facts: Mapping[str, Any], phrases: Mapping[str, str]) -> str:
    """The phrase of each trait that a monster has. Its kin counts as a trait."""
    present = (key for key in phrases if facts.get(key) or facts["kin"] == key)
    return ", ".join(_(phrases[key]).format(**facts) for key in present)
