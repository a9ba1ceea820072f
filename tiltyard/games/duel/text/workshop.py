"""The bot workshop's sentences."""

from tiltyard.games.duel.rules.parameters import DuelRules
from tiltyard.games.duel.text.help import rules_section
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Line, section

_FIRST_BOT = """\
def bot(view):
    # {0}
    if view.foe.stamina == 0 and "strike" in view.legal_moves:
        return "strike"
    # {1}
    if view.me.stamina < 1:
        return "rest"
    # {2}
    return {{"half": 2, "block": 1}}
"""


def first_bot() -> str:
    return _FIRST_BOT.format(
        _("A spent foe cannot block."),
        _("Get some breath back."),
        _("Weights mix the moves at random."),
    )


def reference() -> list[Line]:
    entries = {
        "view.legal_moves": _("the moves that the bot can afford: strike, half, block, rest"),
        "view.me, view.foe": _("each has health, stamina, strength, agility and endurance"),
        "view.outcomes(a, b)": _("what your move a and his move b can do: chance, dealt, taken"),
        "view.history": _("the latest rounds, as pairs: the bot's move and the foe's"),
        "view.round": _("the round's number, from 1"),
    }
    title = _("The function bot is called once a round, and returns a move.")
    return section(title, *(f"{name}: {about}" for name, about in entries.items()))


def explanation(rules: DuelRules, seconds: int) -> list[Line]:
    limits = _(
        "The bot is Python with its standard library, and has {seconds} s for a move. What it "
        "prints is shown after a trial. Its code is kept in this browser, and no link carries it."
    ).format(seconds=seconds)
    sandbox = _(
        "It runs in a sandbox, and can reach neither the network nor your games. The files that it "
        "writes last until the end of the trial or the fight."
    )
    terminal = _("The same file plays in the terminal: tiltyard duel 4/2/2:bot.py:bot 2/4/2")
    return [*reference(), Line(), *map(Line, (limits, sandbox, terminal)), *rules_section(rules)]
