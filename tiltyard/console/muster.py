"""Helping the player to make two fighters."""

from tiltyard.console.keyboard import UNREADABLE
from tiltyard.console.terminal import Terminal
from tiltyard.core.chance import dice
from tiltyard.core.game import HUMAN
from tiltyard.games.duel.fighters import MAX_NAME, Fighter
from tiltyard.games.duel.rules import Build, DuelRules
from tiltyard.play.opponents import opponent_names
from tiltyard.text.duel import muster
from tiltyard.text.lines import Line, Option, Question


def make_fighters(terminal: Terminal, rules: DuelRules, seed: int) -> list[Fighter]:
    kinds = terminal.choose(muster.who_fights()).split()
    fighters = []
    for seat, kind in enumerate(kinds):
        name = ""
        if kind == HUMAN or HUMAN not in kinds:
            terminal.show(muster.new_fighter(rules, seat))
            name = _ask_name(terminal, seat) if kind == HUMAN else ""
            build = _ask_build(terminal, rules)
        else:
            build = dice(seed, "rival").choice(rules.builds())
        terminal.show([Line()])
        if kind != HUMAN:
            kind = terminal.choose(muster.which_style(seat, opponent_names("duel")))
            terminal.show([Line()] * seat)
        fighters.append(Fighter(build, kind, name))
    return fighters


def _ask_name(terminal: Terminal, seat: int) -> str:
    while len(name := terminal.answer(muster.ask_name(seat))) > MAX_NAME or UNREADABLE in name:
        terminal.show([muster.name_refused()])
    return name


def _ask_build(terminal: Terminal, rules: DuelRules) -> Build:
    """Only values that still lead to a whole build are offered."""
    builds = rules.builds()
    for stat in ("strength", "agility"):
        values = sorted({getattr(build, stat) for build in builds})
        options = [Option(str(value), str(value), "") for value in values]
        chosen = terminal.choose(
            Question([], muster.ask_stat(stat, values[0], values[-1]), options)
        )
        builds = [build for build in builds if getattr(build, stat) == int(chosen)]
    terminal.show([muster.endurance_left(builds[0].endurance)])
    return builds[0]
