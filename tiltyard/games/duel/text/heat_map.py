"""The words of the lab's screen."""

from collections.abc import Sequence

from tiltyard.games.duel.rules.parameters import PRESETS
from tiltyard.games.duel.text.words import style
from tiltyard.i18n.language import _, pgettext
from tiltyard.i18n.lines import Line, Lines
from tiltyard.session.messages import preset_title


def labels() -> dict[str, str]:
    return {
        "lab": _("The Lab"),
        "solving": _("Filling in the table"),
        "watch": pgettext("lab", "watch"),
        "play": pgettext("lab", "fight"),
        "strategy": pgettext("lab", "style"),
        "rules": pgettext("lab", "rules"),
        "row": pgettext("lab", "Row"),
        "column": pgettext("lab", "Column"),
        "win": pgettext("lab", "Row wins"),
        "loss": pgettext("lab", "Row loses"),
        "draw": _("Draw"),
        "equilibrium": _("Best mix to pick"),
        "legend": _(
            "The chance, in %, that the row beats the column. Arrows or a click pick a pair."
        ),
    }


def terms(preset: str, strategy: str) -> str:
    line = _("style: {strategy} · rules: {rules}")
    return line.format(strategy=strategy, rules=preset_title(preset))


def explanation(strategies: Sequence[str]) -> Lines:
    paragraphs = (
        _(
            "Each row and each column is a duellist's build: strength/agility/endurance. A cell "
            "is the chance, in %, that the row beats the column: red where the row is ahead, blue "
            "where it is behind. Narrow cells stop at 99; the exact chances are on the right."
        ),
        _(
            "Stars mark the equilibrium: pick among those builds at random, in the shares shown, "
            "and no build has an edge over you."
        ),
        _(
            "Arrows or a click pick a pair. Enter, or a second click, opens that fight to watch. "
            "P lets you fight it yourself, with the row's build."
        ),
        _(
            "R switches between the quick rules (health {quick}) and the classic ones (health "
            "{classic}), which take longer to solve. S changes the style in which both sides fight:"
        ).format(**{name: rules.health for name, rules in PRESETS.items()}),
    )
    return [
        Line(_("The Lab"), "title"),
        *(line for paragraph in paragraphs for line in (Line(), Line(paragraph))),
        *(Line(f"  {name}: {style(name)}") for name in strategies),
    ]
