"""What the campaign's monsters are called, what they do, and how each one ends."""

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


def name(beast: str) -> str:
    return _(_NAMES_AND_ENDS[beast][0])


def end(beast: str) -> str:
    return _(_NAMES_AND_ENDS[beast][1])


def sighting(beast: str) -> str:
    line, one = _("{name}: lives {lives}, attack {attack}; {traits}."), BEASTS[beast]
    return capital(line.format(name=name(beast), traits=traits(beast), **one._asdict()))


def traits(beast: str) -> str:
    one = BEASTS[beast]
    known = (
        (one.kin == "beast", _("a beast")),
        (one.kin == "undead", _("undead")),
        (one.hide, _("its hide stops {hide} of each blow")),
        (one.regrowth, _("regains {regrowth} lives after each blow")),
        (one.rage, _("bites {rage} harder each time")),
        (one.ambush, _("attacks first if your agility is under {ambush}")),
        (one.flies, _("flies: half damage without a bow")),
        (one.fire, _("its fire goes through mail")),
        (one.jinx, _("cannot be dodged")),
        (one.drowns, _("half your load adds to the wound")),
        (one.sleeps, _("sleeps through your first blow")),
        (one.pounces, _("bites twice as hard if you have no helmet")),
        (one.spills, _("each blow after the first spills {spills} of its gold")),
        (one.haunts, _("camping near it heals half as much")),
        (one.steals, _("robs those who flee")),
        (one.chases, _("bites those who flee")),
        (one.feeds, _("its larder heals {feeds}")),
        (one.days < 0, _("its venom costs an extra day")),
        (one.days > 0, _("carries you on, so the fight takes no day")),
    )
    return ", ".join(text.format(**one._asdict()) for present, text in known if present)
