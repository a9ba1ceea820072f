"""The rules of a run, for either interface."""

from tiltyard.games.campaign.rules import contests
from tiltyard.games.campaign.rules.run import Run
from tiltyard.games.campaign.text import names
from tiltyard.games.campaign.text.table import payment
from tiltyard.games.cards.rules.state import DEBTS
from tiltyard.games.duel.text.help import explained
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Line


def rules(run: Run) -> list[Line]:
    road = _(
        "Fight one of two monsters, flee from both, or camp. Each blow that a monster needs costs "
        "you one bite, and a dodge halves the whole wound. The fight that costs more on average "
        "always pays better."
    )
    gear = _(
        "Buying takes no time. Swords add up, and so does mail; of lances, bows, helmets and "
        "shields only the best counts, though each keeps its knack. Every 3 attack from swords is "
        "1 strength in a tourney. A load over what you carry costs agility, and then endurance."
    )
    tourney = _(
        "It is the only way out of a town. Your health in it grows with your lives, and its blows "
        "cost you none. 3/3/2 means strength, agility and endurance."
    )
    cards = _(
        "Bet, then throw rock, paper or scissors. When you are broke or short of days, the house "
        "offers the Super Game, once a run. If you lose it, you choose a curse:"
    )
    parts = {
        _("The road"): [Line(road)],
        _("Gear"): [Line(gear)],
        _("The tourney"): [Line(tourney), *explained(contests.TOURNEY)],
        _("Cards"): [Line(cards), *(Line("-  {} — {}".format(*payment(debt))) for debt in DEBTS)],
        _("Coach"): [Line(_("He judges each fight, tourney or round alone, not the whole run."))],
        _("Your kit"): [Line(", ".join(map(names.ware, run.kit)) + ".")] if run.kit else [],
    }
    titled = ([Line(), Line(title, "title"), *part] for title, part in parts.items() if part)
    return [line for part in titled for line in part]
