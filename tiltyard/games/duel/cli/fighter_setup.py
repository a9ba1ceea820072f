"""The questions that help a player to make two fighters in line mode."""

from tiltyard.core.chance import dice
from tiltyard.core.game import HUMAN
from tiltyard.frontends.console.keyboard import UNREADABLE
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.games.duel.rules.fighters import MAX_NAME, Fighter
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.games.duel.rules.strategies import STRATEGY_NAMES
from tiltyard.games.duel.text import words
from tiltyard.i18n.language import _
from tiltyard.i18n.lines import Line, Option, Question
from tiltyard.session.messages import menu


def make_fighters(terminal: Terminal, rules: DuelRules, seed: int) -> list[Fighter]:
    labels = {
        "human computer": _("You against the computer"),
        "human human": _("Two people at one keyboard"),
        "computer computer": _("The computer against itself"),
    }
    kinds = terminal.choose(menu(_("Who is to fight?"), labels)).split()
    fighters = []
    for seat, kind in enumerate(kinds):
        name = ""
        if kind == HUMAN or HUMAN not in kinds:
            terminal.show(
                [Line(), Line(words.seat_title(seat), "title"), Line(words.points(rules))]
            )
            name = _ask_name(terminal, seat) if kind == HUMAN else ""
            build = _ask_build(terminal, rules)
        else:
            build = dice(seed, "rival").choice(rules.builds())
        terminal.show([Line()])
        if kind != HUMAN:
            kind = _ask_style(terminal, seat)
            terminal.show([Line()] * seat)
        fighters.append(Fighter(build, kind, name))
    return fighters


def _ask_name(terminal: Terminal, seat: int) -> str:
    prompt = _("Name (Enter for {name}):").format(name=words.fighter_name("", seat))
    while len(name := terminal.answer(prompt)) > MAX_NAME or UNREADABLE in name:
        refusal = _("Invalid input. A name is up to {n} readable characters.")
        terminal.show([Line(refusal.format(n=MAX_NAME), "bad")])
    return name


def _ask_build(terminal: Terminal, rules: DuelRules) -> Build:
    """Only values that still lead to a whole build are offered."""
    builds = rules.builds()
    for stat, about in enumerate((_("Strength is the damage of a strike."), words.agility(rules))):
        values = sorted({build[stat] for build in builds})
        prompt = _("{about} Choose {low} to {high}:")
        prompt = prompt.format(about=about, low=values[0], high=values[-1])
        options = [Option(str(value), str(value), "") for value in values]
        chosen = int(terminal.choose(Question([], prompt, options)))
        builds = [build for build in builds if build[stat] == chosen]
    left = _("That leaves {n} for endurance, the store of stamina.")
    terminal.show([Line(left.format(n=builds[0].endurance))])
    return builds[0]


def _ask_style(terminal: Terminal, seat: int) -> str:
    headings = (_("How does the first fighter fight?"), _("How does the second fighter fight?"))
    labels = {name: f"{words.strategy(name)}: {words.style(name)}" for name in STRATEGY_NAMES}
    return terminal.choose(menu(headings[seat], labels))
