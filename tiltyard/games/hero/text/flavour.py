"""Monster names and flavour lines. Names stand in the nominative, with present-tense verbs,
so that any name fits any line in Russian too."""

from typing import Literal

from tiltyard.games.hero.rules.parameters import HeroRules, Monster
from tiltyard.i18n.language import N_

Breed = Literal["pest", "biter", "hulk", "horror"]

NAMES: dict[Breed, dict[str, str]] = {
    "pest": {
        "imp": N_("the Cellar Imp"),
        "goblin": N_("the Tax-Gathering Goblin"),
        "snivel": N_("the Bog Snivel"),
        "rat": N_("the Rat of Noble Birth"),
    },
    "biter": {
        "whistler": N_("the Highway Whistler"),
        "ghoul": N_("the Fasting Ghoul"),
        "basilisk": N_("the Short-Tempered Basilisk"),
        "goose": N_("the Goose of Wrath"),
    },
    "hulk": {
        "troll": N_("the Bridgeless Troll"),
        "wight": N_("the Mossy Wood-Wight"),
        "ogre": N_("the Drowsy Ogre"),
        "hut": N_("the Hut on Hen's Legs"),
    },
    "horror": {
        "wyrm": N_("the Three-Headed Wyrm"),
        "woe": N_("the One-Eyed Woe"),
        "king": N_("the Almost Deathless King"),
        "deep": N_("the Thing from the Deep"),
    },
}
ENTRANCES = (
    N_("It is {name}, who has not had breakfast."),
    N_("It is {name}, and the road is too narrow for two."),
    N_("It is {name}, eyeing your horse like a menu."),
    N_("It is {name}, already tying on a napkin."),
    N_("It is {name}. You were hoping for an apple."),
)
KILLS = (
    N_("One good blow, and {name} passes into legend."),
    N_("With a look of deep surprise, {name} falls."),
    N_("The ballads will say that it took three days, but {name} drops at once."),
)
ESCAPES = (
    N_("Your blow is too weak: {name} bites you and strolls off."),
    N_("Your blow only tickles, and {name} gets away."),
)
RETREATS = (
    N_("You run. The chronicle will call it a manoeuvre."),
    N_("You recall urgent business elsewhere."),
    N_("You run, while {name} shouts something about your mother's cooking."),
    N_("Your horse decides for you both, and you do not argue."),
)
APPLES = (
    N_("An apple hangs over the road, and you eat it."),
    N_("An apple drops on your helmet. You discover nothing, but you do eat it."),
    N_("You find an apple and eat it, after evicting the worm."),
)
SWORD_PLACES = (
    N_("It sticks out of a stone, as usual."),
    N_("A hand holds it up from a pond, and is clearly getting tired."),
    N_("Its last owner has no further use for it."),
)


def breed(rules: HeroRules, monster: Monster) -> Breed:
    """Classifies a monster by its lives and attack, so that its name hints at them."""
    tough = 2 * monster.lives > sum(rules.monster_lives)
    fierce = 2 * monster.attack > sum(rules.monster_attack)
    if tough:
        return "horror" if fierce else "hulk"
    return "biter" if fierce else "pest"
