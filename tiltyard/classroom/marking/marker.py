"""Marks one program, wherever it runs. The rule that every statement has, `runs`, is here too."""

import json
import zlib
from collections.abc import Callable
from typing import NamedTuple

from tiltyard.classroom.marking.dialogue import ANSWER_SECONDS, Dialogue, Program, Runner, shown
from tiltyard.classroom.marking.project import Project
from tiltyard.classroom.marking.prompts import WORDS, has
from tiltyard.classroom.marking.statements import armoury, cards, duel, hero
from tiltyard.classroom.marking.verdicts import PASS, Statement, Verdict, fail, shortened, unseen
from tiltyard.core.errors import Forfeit, Refusal
from tiltyard.i18n.language import _, explain

STATEMENTS = {one.name: one for one in (hero.HERO, duel.DUEL, cards.CARDS, armoury.ARMOURY)}
RUNS = "runs"
_ERRORS = WORDS["errors"]
_LONG_GAME = 150  # After so many turns, a program that recurses may rightly run out of stack.
_TRANSCRIPT_LINES = 400


class Marks(NamedTuple):
    verdicts: dict[str, Verdict]
    is_judged: bool = False  # At least one rule of behaviour has passed or failed.
    entry: str = ""
    packed: bytes = b""  # The transcripts are compressed, since a whole class is kept in memory.

    def transcripts(self) -> list[tuple[str, list[str]]]:
        """One game of each kind, with its title."""
        return json.loads(zlib.decompress(self.packed)) if self.packed else []


def unplayed(statement: Statement, runs: Verdict) -> dict[str, Verdict]:
    rest = unseen(_("The program could not be played."))
    return {rule.key: rest for rule in statement.rules()} | {RUNS: runs}


def mark(statement: Statement, project: Project, build: Callable[[], Runner], seed: int) -> Marks:
    program = Program(project, seed)
    try:
        program.run = build()
        runs = _start(program, statement)
    except Forfeit as failure:
        errors = failure.printed or explain(failure)
        runs = _blame(project, _("The program does not compile."), errors, shown(errors)[:8])
    except Refusal as refusal:
        runs = unseen(explain(refusal))
    verdicts: dict[str, Verdict] = {}
    if any(_has_started(one, statement) for one in program.dialogues):
        verdicts = statement.judge_play(program)
    is_judged = any(one.outcome != "unseen" for one in verdicts.values())
    verdicts |= statement.judge_source(project)
    stumbles = filter(None, (_stumble(project, one) for one in program.dialogues))
    runs = runs or min(stumbles, key=lambda one: one.outcome != "fail", default=PASS)
    kept: dict[str, list[str]] = {}
    for one in program.dialogues:
        if one.title or len(program.dialogues) == 1:
            lines = shortened(one.lines() + shown(one.cause), _TRANSCRIPT_LINES)
            kept.setdefault(one.title or _("The start"), lines)
    packed = zlib.compress(json.dumps(list(kept.items())).encode())
    return Marks(unplayed(statement, runs) | verdicts, is_judged, str(project.entry.path), packed)


def _has_started(dialogue: Dialogue, statement: Statement) -> bool:
    """Only a duel may play itself to the end without a question."""
    is_played_out = statement.name == "duel" and dialogue.ending == "exit" and dialogue.lines()
    return dialogue.ending == "left" or bool(is_played_out)


def _start(program: Program, statement: Statement) -> Verdict | None:
    """Fails a program that ends at once. If its game is a function, that is then called."""
    first = program.start()
    if first.ending != "exit" or _has_started(first, statement):
        return None
    if game := program.project.entry.idle_function():
        program.function = game.name
        if _has_started(program.start(), statement):
            reason = _("The game is defined, but never started. The marker called {name}() itself.")
            return fail(reason.format(name=game.name), [program.project.entry.line(game.lineno)])
    return fail(_("The program ends at once, with no game."), first.lines())


def _stumble(project: Project, dialogue: Dialogue) -> Verdict | None:
    """Judges a crash or a hang. One that follows junk belongs to another rule, or to none."""
    silence = _("The program neither asks nor ends in {seconds} s.").format(seconds=ANSWER_SECONDS)
    reasons = {
        "crash": _("The program crashes."),
        "hang": silence,
        "limit": _("The program was stopped."),
    }
    is_out_of_stack = has(_ERRORS["out-of-stack"], dialogue.cause)
    is_too_deep = is_out_of_stack and len(dialogue.turns) > _LONG_GAME
    if dialogue.ending not in reasons or dialogue.ends_after_junk or is_too_deep:
        return None
    lines = dialogue.lines(-2)[-7:] + shown(dialogue.cause)
    # Only a failure to read the answer, or a hang, can be the fault of a wrong guess.
    is_bug = has(r"nameerror|typeerror|attributeerror|unboundlocal|nullpointer", dialogue.cause)
    if dialogue.ends_after_guess and not is_bug:
        reason = _("The program broke down after an answer that it may not have expected.")
        return fail(reason, lines, is_sure=False)
    return _blame(project, reasons[dialogue.ending], dialogue.cause, lines)


def _blame(project: Project, reason: str, error: str, lines: list[str]) -> Verdict:
    needs_desktop = any(has(_ERRORS["needs-a-desktop"], one.text) for one in project.sources)
    if needs_desktop or has(_ERRORS["missing-here"], error):
        reason = _("The program seems to need something that this computer lacks.")
        return fail(reason, lines, is_sure=False)
    return fail(reason, lines)
