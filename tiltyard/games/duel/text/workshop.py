"""The bot workshop's sentences."""

from collections.abc import Iterator

from tiltyard.games.duel.rules.parameters import DuelRules
from tiltyard.games.duel.text.help import explained
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Line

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
    return [
        Line(_("The function bot is called once a round, and returns a move."), "title"),
        *(Line(f"{name}: {about}") for name, about in entries.items()),
    ]


def explanation(rules: DuelRules, seconds: int) -> Iterator[Line]:
    yield from reference()
    yield Line()
    limits = _(
        "The bot is Python with its standard library, and has {seconds} s for a move. What it "
        "prints is shown after a trial. Its code is kept in this browser, and no link carries it."
    )
    yield Line(limits.format(seconds=seconds))
    sandbox = _(
        "It runs in a sandbox, and can reach neither the network nor your games. The files that it "
        "writes last until the end of the trial or the fight."
    )
    yield Line(sandbox)
    yield Line(_("The same file plays in the terminal: tiltyard duel 4/2/2:bot.py:bot 2/4/2"))
    yield Line()
    yield Line(_("The rules"), "title")
    yield from explained(rules)
