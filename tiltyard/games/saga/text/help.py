"""The saga's rules, and its tips for a newcomer."""

from tiltyard.games.saga.rules.run import Run
from tiltyard.games.saga.text import effects
from tiltyard.i18n.language import N_, _
from tiltyard.i18n.lines import Line, section

_TIPS = {  # For each phase, its tips by their topics.
    "strength": {
        "saga knight": N_("What you do not spend on strength goes to agility and endurance.")
    },
    "map": {
        "saga map": N_("Look down the whole map: a road also decides where you can go next."),
        "saga chance": N_(
            "The pennant is your chance in the tourney, and the crown against the champion."
        ),
        "saga winners": N_("The bracket under the crown shows what winners usually have by now."),
    },
    "fight": {"saga fight": N_("Take cover from the big bites, and hit hard on the small ones.")},
    "duel": {
        "saga tell": N_("A move's first row answers his tell, and its second his feint."),
        "saga hold": N_("Hold a move down to see it on the bars without making it."),
        "saga stamina": N_("Keep some stamina: at 0 you must rest, whatever is coming."),
    },
    "armourer": {
        "saga basket": N_("Each ware shows what it does to your odds. You pay on leaving.")
    },
    "wager": {"saga wager": N_("The odds suppose that you make no mistake. Leave yourself room.")},
}


def rules(run: Run, in_a_terminal: bool = True) -> list[Line]:
    figures = run.content.rules._asdict() | {"overload": effects.listed(run.content.overload)}
    sections = {
        _("The road"): [
            _(
                "Each day you go to one place, along the map's roads. Monsters pay gold, guardians "
                "keep an item, and rivals teach what they know. Each chapter ends in a town, with "
                "an armourer and a tourney; the last tourney is the champion's."
            ),
            _(
                "A guardian is shown on the map by the item that it keeps. In a terminal, x is a "
                "monster, ! a guardian, † a rival, ? an encounter, ▲ a camp, $ an armourer, and "
                "♠ a tavern."
            )
            * in_a_terminal,
            _(
                "Your odds in the next tourney and for the crown are exact: they are what you "
                "would have if that duel began now and you made no mistake. Beside the crown is "
                "what winners usually have on that day."
            ),
        ],
        _("Monsters and guardians"): [
            _(
                "You hit, and then the monster bites, by the list on show. A mighty blow deals "
                "double, and uses one might, which comes back in camps and with each chapter. From "
                "cover you deal half, and take a third."
            ),
        ],
        _("Duels"): [
            _(
                "Your health grows by 1 for every {lives_per_health} lives that you bring. Wounds "
                "cost no lives, but losing on the road costs {defeat}. At {cornered} health or "
                "less, a fighter is cornered."
            ),
            _(
                "Before each round the rival shows a tell, which is mostly true. Each move lists "
                "what it does if so, and if it is a feint. When both attack, only one lands: "
                "speed sets the odds, and a half strike is quicker. A block takes the edge off a "
                "strike, and answers a blow that it stops whole."
            ),
            _(
                "A round with no blow brings turnips from the stands. If they fell both of you, "
                "you lose. A rival's dossier has all his moves, and the order of his tells. He "
                "rests in place of a move that he has no stamina for, and with none he cannot "
                "feint."
            ),
        ],
        _("Techniques and wagers"): [
            _(
                "You remember {learnt} techniques besides the four basic moves. A weapon's own "
                "technique replaces the basic move that it is like. A charged blow deals more, "
                "through a block too, but only in the very next round. Nobody can be forced to a "
                "move in two rounds running."
            ),
            _(
                "Before a duel the herald offers handicaps, each for a rare item. He sets them so "
                "that they cost about {wager_cost} points of your chance."
            ),
        ]
        * bool(run.content.techniques),
        _("The kit"): [
            _(
                "Each slot holds one item, and an item that is replaced is sold. Every 2 of load "
                "over your limit, or part of 2, costs: {overload}."
            ),
        ],
        _("The last resort"): [
            _(
                "Once in a run, when you are slain or the champion wins, the house offers the "
                "Super Game. You go on either way, but a loss leaves one of four debts."
            ),
        ],
    }
    return [
        line
        for title, texts in sections.items()
        if texts
        for line in (Line(), *section(title, *(one.format(**figures) for one in texts if one)))
    ]


def tips(run: Run) -> dict[str, str]:
    return {topic: _(tip) for topic, tip in _TIPS.get(run.phase, {}).items()}
