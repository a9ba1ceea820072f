"""The duel's help: its rules in words, and its screens."""

from collections.abc import Sequence

from tiltyard.core.rules import units
from tiltyard.games.duel.rules.parameters import DuelRules
from tiltyard.games.duel.rules.presets import PRESETS
from tiltyard.games.duel.text.words import played_by, points, style
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Line, Lines, on_keys, section
from tiltyard.i18n.numbers import from_units, percent
from tiltyard.session.presenter import coach_tip, game_help


def rules_section(rules: DuelRules) -> list[Line]:
    moves = _(
        "A strike costs {strike} stamina, and its damage is the fighter's strength. A half strike "
        "costs {half} and does {share} of that. A block costs {block} and stops a blow. A rest "
        "restores {rest}, up to the fighter's endurance; with no stamina, he must rest."
    ).format(
        strike=from_units(units(rules.strike_cost)),
        half=from_units(units(rules.half_cost)),
        block=from_units(units(rules.block_cost)),
        share=percent(rules.half_share),
        rest=from_units(units(rules.recovery)),
    )
    goal = _("Each round both choose a move in secret. Whoever runs out of health loses.")
    return [Line(), *section(_("The rules"), goal, moves, clash(rules), *twists(rules).values())]


def clash(rules: DuelRules) -> str:
    if rules.clash_chance == DuelRules.clash_chance:
        return _("When both attack, only the more agile one lands; between equals, a coin decides.")
    return _(
        "When both attack, only one lands. The chances are even, and each point of lead in agility "
        "adds {step}."
    ).format(step=percent(rules.clash_chance))


def twists(rules: DuelRules) -> dict[str, str]:
    """Returns a sentence for each rule in force that the assignment does not have, by its key."""
    sentences = {
        "strike_pierce": _(
            "A block does not stop a full strike: {share} of its damage goes through."
        ),
        "block_riposte": _(
            "A block that stops a blow answers it, with {share} of the blocker's strength."
        ),
        "strike_miss": _("A strike misses {share} of the time."),
        "half_miss": _("A half strike misses {share} of the time."),
    }
    shares = {key: getattr(rules, key) for key in sentences}
    found = {key: sentences[key].format(share=percent(one)) for key, one in shares.items() if one}
    own_health = _("Each build has its own health.")
    return found | ({"build_health": own_health} if rules.build_health else {})


def builder_explanation(rules: DuelRules) -> Lines:
    players = _("Two people can share one device. With two computers, you watch.")
    spending = _(
        "When one stat changes, the one that you have left alone the longest makes up the "
        "difference."
    )
    keys = _(
        "The up and down arrows choose a line, left and right change it, and Tab goes to the other "
        "fighter; or click."
    )
    chances = _(
        "The long bar is this pair's exact chances if both play perfectly. Under each fighter are "
        "his easiest and hardest foes, as strength/agility/endurance, with his chance against each."
    )
    screen = section(_("The screen"), points(rules), spending, players, chances)
    return [*screen, *on_keys(keys), *rules_section(rules)]


def fight_explanation(rules: DuelRules) -> Lines:
    screen = _(
        "Each fighter is shown with his last move and the health that he lost. A button shows "
        "what its move does to stamina."
    )
    watching = _(
        "When two computers fight, Space pauses, S plays one round, + and - set the speed."
    )
    about_screen = [*section(_("The screen"), screen), *on_keys(watching)]
    return [*rules_section(rules), Line(), *about_screen, *game_help()]


def tips(rules: DuelRules) -> dict[str, str]:
    usual = _("A block stops any blow. If both attack, only the more agile one lands.")
    own = {key: one for key, one in twists(rules).items() if key != "build_health"}
    if rules.clash_chance != DuelRules.clash_chance:
        own["clash_chance"] = clash(rules)
    return {
        "duel": _("You both choose in secret, and move at once. Bring his health to zero."),
        "stamina": _("Blows and blocks spend stamina. A rest brings it back, but leaves you open."),
        **(own or {"clash": usual}),
        "spent": _("Watch his stamina: with none left he must rest, and cannot block your blow."),
        **coach_tip(),
    }


def heat_map_explanation(strategies: Sequence[str]) -> Lines:
    paragraphs = (
        _(
            "Each row and each column is a duellist's build: strength/agility/endurance. A cell "
            "is the chance, in %, that the row beats the column: blue where the row is ahead, "
            "orange where it is behind. Pick a cell for its exact chances."
        ),
        _(
            "Stars mark the equilibrium: pick among those builds at random, in the shares shown, "
            "and no build has an edge over you."
        ),
        _("You can watch the chosen pair's fight, or fight it yourself with the row's build."),
        _(
            "The rules are fair, quick (health {quick}) or classic (health {classic}). Both sides "
            "fight in one of these styles:"
        ).format(**{name: rules.health for name, rules in PRESETS.items()}),
    )
    return [
        Line(_("The Lab"), "title"),
        *(line for paragraph in paragraphs for line in (Line(), Line(paragraph))),
        *(Line(f"  {played_by(name)}: {style(name)}") for name in strategies),
    ]
