"""The herald starts a duel of the statement's two fighters, and reads their figures in its log."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import cycle, pairwise, takewhile
from typing import NamedTuple

from tiltyard.classroom.marking import prompts
from tiltyard.classroom.marking.dialogue import Dialogue, Program, Typing
from tiltyard.classroom.marking.prompts import WORDS, Guess, Junk, has, last_lines, options, plain
from tiltyard.i18n.language import _

STATS, UNFAIR = ("strength", "agility", "stamina"), (5, 4, 3)
_LABEL = prompts.any_of(WORDS["duel"], *STATS, "health")
# After the label may come a name, and the working out, as in "50-2=48" or "50 -> 48".
_FIGURE = re.compile(
    rf"(?:{_LABEL.pattern})[^\d\n,;|]{{0,14}}?(?:[\d.]+\s*(?:-\s*[\d.]+\s*=|->|→)\s*)?"
    r"(?P<value>(?:(?<=[\s:=\[(])-)?\d{1,9}(?:[.,]\d+)?+)(?!\d|\s?%)"
)
_NAME = re.compile(r"\b(?:(?:Игрок|Боец|Персонаж|Player|Fighter) ?\d|[А-ЯЁA-Z][^\W\d]{2,})")


class Figure(NamedTuple):
    value: float
    line: int


class Fighter(NamedTuple):
    build: list[Figure]  # It has as many of the three stats as were printed, in their order.
    health: list[Figure]
    stamina: list[Figure]
    blocks: list[Figure]  # These mark the lines which say that he blocks.


class Log(NamedTuple):
    dialogue: Dialogue
    lines: list[str]
    fighters: list[Fighter]  # It is empty if the log cannot be read.
    was_asked: bool  # The program asked for the fighters' stats.

    def between(self, first: Figure, last: Figure) -> list[str]:
        return self.lines[first.line : last.line + 1]


def play_duel(program: Program) -> list[Log]:
    """In the last of the fights, each fighter is given too many points."""
    logs = []
    for is_fair in (True, True, True, False):
        typed, title = list[int](), _("A fight") if is_fair else _("Fighters with too many points")
        dialogue = program.play(title, partial(_answering, is_fair, typed))
        lines = [line for line in dialogue.lines() if not line.startswith("»")]
        logs.append(Log(dialogue, lines, _fighters(lines), bool(typed)))
    return logs


def _answering(is_fair: bool, typed: list[int], printed: str) -> Typing:
    names, actions, asked, rounds = cycle(("Вася", "Петя")), cycle("1213114"), Counter[str](), 0
    for turn in range(600):
        question, menu = last_lines(printed), options(printed)
        stats = [at for at, stat in enumerate(STATS) if has(WORDS["duel"][stat], question)]
        rounds += has(WORDS["duel"]["health"], printed) and turn > 0
        is_told = options(question) or has(r"[:=]\s*\d+\W*$", question)
        if prompts.asks_name(printed):
            printed = yield Guess(next(names))
        elif prompts.key_for(WORDS["duel"]["block"], menu):
            printed = yield Guess(action if (action := next(actions)) in menu else min(menu))
        elif stats and rounds < 4 and not is_told:
            if len(typed) >= 2 * len(STATS):
                return
            build = ((4, 2, 2), (2, 4, 2))[len(typed) // len(STATS)] if is_fair else UNFAIR
            typed += (values := [build[at] for at in stats])
            printed = yield (Guess if is_fair else Junk)(" ".join(map(str, values)))
        elif has(WORDS["duel"]["result"], printed) if rounds else turn > 20:
            return
        else:
            printed = yield prompts.go_on(printed, None if rounds else asked)


def _figures(lines: list[str]) -> Iterator[tuple[list[str], str, str, Figure]]:
    """Yields each figure with the names before it, its label, and the words after the name."""
    heading: list[str] = []  # A short line with one name heads the figures below it.
    for number, line in enumerate(one.replace("_", " ") for one in lines):
        names = [one for one in _NAME.finditer(line) if not _LABEL.search(plain(one[0]))]
        # A Russian name is declined, so only its start is kept.
        stems = {
            one.start(): plain(one[0] if one[0][-1].isdigit() else one[0][:3]) for one in names
        }
        figures = list(_FIGURE.finditer(plain(line)))
        # In "4 strength 2 agility", each number would be given to the label before it.
        is_reversed = figures and re.search(
            r"(?<![\w.])\d+ +$", _NAME.sub("", line[: figures[0].start()])
        )
        for found in () if is_reversed else figures:
            before = [stem for start, stem in stems.items() if start < found.start("value")]
            label = next(name for name in (*STATS, "health") if found[name])
            form = re.sub(r"[\W\d]+", " ", _NAME.split(line[: found.start()])[-1])
            value = float(found["value"].replace(",", "."))
            yield before or heading, label, form, Figure(value, number)
        for found in re.finditer(WORDS["duel"]["block"], plain(line)) if not options(line) else ():
            before = [stem for start, stem in stems.items() if start < found.start()]
            yield before, "block", "", Figure(0, number)
        if names or not figures:
            heading = [*stems.values()] if len(re.findall(r"\w+", line)) <= 4 else []


def _fighters(lines: list[str]) -> list[Fighter]:
    """The fighters are the two names that most often come last before a figure of health."""
    figures = list(_figures(lines))
    counts = Counter(names[-1] for names, label, *_ in figures if names and label == "health")
    columns = {
        name: defaultdict[tuple[str, str], list[Figure]](list)
        for name, _count in counts.most_common(2)
    }
    for names, label, form, figure in figures:
        for owner in [name for name in names if name in columns][-1:]:
            columns[owner][label, form].append(figure)
    fighters = list(map(_fighter, columns.values()))
    # Health that rises within a fight shows that the figures were given to the wrong fighters.
    is_sound = all(a.value >= b.value for one in fighters for a, b in pairwise(one.health))
    return fighters if is_sound and sum(len(one.health) > 4 for one in fighters) == 2 else []


def _fighter(columns: dict[tuple[str, str], list[Figure]]) -> Fighter:
    """Of several wordings that give one figure, the most frequent is the status line."""

    def of(label: str) -> list[list[Figure]]:
        return [figures for (own, _form), figures in columns.items() if own == label]

    labels = ("health", "stamina", "block")
    health, stamina, blocks = (max(of(label), key=len, default=[]) for label in labels)
    refills = (
        at for at, (was, now) in enumerate(pairwise(health), 1) if now.value > was.value + 20
    )
    health = health[: next(refills, None)]  # Another fight begins there.
    firsts = [found[0][0] for found in takewhile(bool, map(of, STATS))]
    build = list(takewhile(lambda one: 0 <= one.line - firsts[0].line <= 2, firsts))
    stamina = [one for one in stamina if health and one.line <= health[-1].line + 1]
    return Fighter(build, health, stamina, blocks)
