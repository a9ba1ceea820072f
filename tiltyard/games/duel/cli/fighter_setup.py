"""Helping the player to make two fighters."""

from tiltyard.core.chance import dice
from tiltyard.core.game import HUMAN
from tiltyard.frontends.console.keyboard import UNREADABLE
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.games.duel.rules.fighters import MAX_NAME, Fighter
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.games.duel.rules.strategies import STRATEGY_NAMES
from tiltyard.games.duel.text import fighter_setup as text
from tiltyard.i18n.lines import Line, Option, Question


def make_fighters(terminal: Terminal, rules: DuelRules, seed: int) -> list[Fighter]:
    kinds = terminal.choose(text.who_fights()).split()
    fighters = []
    for seat, kind in enumerate(kinds):
        name = ""
        if kind == HUMAN or HUMAN not in kinds:
            terminal.show(text.new_fighter(rules, seat))
            name = _ask_name(terminal, seat) if kind == HUMAN else ""
            build = _ask_build(terminal, rules)
        else:
            build = dice(seed, "rival").choice(rules.builds())
        terminal.show([Line()])
        if kind != HUMAN:
            kind = terminal.choose(text.which_style(seat, STRATEGY_NAMES))
            terminal.show([Line()] * seat)
        fighters.append(Fighter(build, kind, name))
    return fighters


def _ask_name(terminal: Terminal, seat: int) -> str:
    while len(name := terminal.answer(text.ask_name(seat))) > MAX_NAME or UNREADABLE in name:
        terminal.show([text.name_refused()])
    return name


def _ask_build(terminal: Terminal, rules: DuelRules) -> Build:
    """Only values that still lead to a whole build are offered."""
    builds = rules.builds()
    for stat in ("strength", "agility"):
        values = sorted({getattr(build, stat) for build in builds})
        options = [Option(str(value), str(value), "") for value in values]
        chosen = terminal.choose(
            Question([], text.ask_stat(rules, stat, values[0], values[-1]), options)
        )
        builds = [build for build in builds if getattr(build, stat) == int(chosen)]
    terminal.show([text.endurance_left(builds[0].endurance)])
    return builds[0]
