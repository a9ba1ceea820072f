"""The squire works an armoury's menus: he equips items of known figures, and looks for them."""

import re
from collections import Counter
from collections.abc import Generator, Iterator
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import pairwise

from tiltyard.classroom.marking import prompts
from tiltyard.classroom.marking.dialogue import Dialogue, Program, Typing, shown
from tiltyard.classroom.marking.players.armoury_words import (
    ARMOURY_WORDS,
    FIELDS,
    Item,
    field_in,
    items_in,
)
from tiltyard.classroom.marking.prompts import WORDS, Guess, has, last_lines, options
from tiltyard.i18n.language import _

# The order by weight, the order by cost and the order of equipping all differ.
_WARES = ((17, 64, 23), (6, 91, 38), (12, 4, 9))
_MOST_QUESTIONS = 14


@dataclass(eq=False)
class Operation:
    """One choice of the main menu, up to the menu's return."""

    name: str
    run: list["Operation"]  # These are all the operations of the same run of the program.
    lines: list[str]
    result: str = ""  # It was printed after the last answer, and before the menu.
    chosen: list[str] = field(default_factory=list)  # These are the labels picked in its menus.
    typed: Item = field(default_factory=dict)  # It has an item's figures, or "low" and "high".
    is_done: bool = False  # The main menu came back.
    choices: int = 1  # Its first menu had this many options.

    @cached_property
    def items(self) -> list[Item]:
        return items_in(self.result)

    @property
    def field(self) -> str:
        """The field by which it sorts or searches. Its own title may name that, or a choice."""
        title = [] if has(r"\b(или|or|и|and)\b|[/,]", self.lines[0]) else self.lines[:1]
        return next(filter(None, map(field_in, self.chosen + title)), "")

    def nearest(self, name: str, step: int) -> "Operation | None":
        """The nearest operation of this name before or after, with no equipping in between."""
        others = self.run[self.run.index(self) :: step][1:]
        found = next((one for one in others if one.name in (name, "equip")), None)
        return found if found and found.name == name and found.is_done else None


@dataclass
class Visit:
    """One run of the program."""

    dialogue: Dialogue = field(init=False)
    menu: dict[str, str] = field(default_factory=dict)
    prompt: str = ""
    operations: list[Operation] = field(default_factory=list)

    def key_of(self, name: str) -> str | None:
        for key, label in self.menu.items():
            named = (one for one, words in WORDS["operations"].items() if has(words, label))
            if next(named, "equip" if has("equip|экипир", label) else None) == name:
                return key
        return None


def play_armoury(program: Program) -> list[Visit]:
    """Each plan has a run of its own, so that a crash in one operation hides no other."""
    titles = {
        "equip": _("Equipping the knight"),
        "sort": _("Sorting"),
        "search": _("Searching the ammunition"),
    }
    visits = {name: Visit() for name in titles}
    for name, visit in visits.items():
        visit.dialogue = program.play(titles[name], partial(_visiting, visit, _plan(name, visit)))
    return list(visits.values())


def _plan(name: str, visit: Visit) -> Iterator[tuple[str, int]]:
    """Yields each operation, with the place of the option to pick in its first menu."""
    look = [("list", 0), ("stats", 0)] * (name == "equip")
    yield from look
    for choice in range(len(_WARES)):
        yield from [("equip", choice), *look]
    if name == "equip":
        yield "exit", 0
        return
    yield from [("list", 0), (name, 0), ("list", 0)]
    choices = max((one.choices for one in visit.operations if one.name == name), default=0)
    for choice in range(1, min(choices, 4)):
        yield from [(name, choice), ("list", 0)]


def _visiting(visit: Visit, plan: Iterator[tuple[str, int]], printed: str) -> Typing:
    asked = Counter[str]()
    for _question in range(_MOST_QUESTIONS):
        visit.menu, visit.prompt = options(printed), printed.strip().rpartition("\n")[2].strip()
        if sum(bool(visit.key_of(name)) for name in WORDS["operations"]) >= 3:
            break
        printed = yield prompts.go_on(printed, asked)
    for name, choice in plan:
        if key := visit.key_of(name):
            operation = Operation(name, visit.operations, [f"{key}. {visit.menu[key]}"])
            visit.operations.append(operation)
            if not (yield from _operating(visit, operation, key, choice)):
                return


def _operating(visit: Visit, own: Operation, typed: str, choice: int) -> Generator[str, str, bool]:
    asked, menus = Counter[str](), list[dict[str, str]]()
    for _question in range(_MOST_QUESTIONS):
        own.lines += shown("", typed)
        printed = yield typed
        result = _before_main_menu(visit, printed)
        own.is_done, result = result is not None, printed if result is None else result
        own.lines += shown(result)
        own.result = result if typed else f"{own.result}\n{result}"
        if own.is_done:
            break
        menu = options(printed)
        keys = [key for key, label in menu.items() if not has(ARMOURY_WORDS["back"], label)]
        if prompts.is_pause(printed) or prompts.yes_and_no(printed) or prompts.asks_name(printed):
            typed = prompts.go_on(printed)
        elif keys and not _asks_figure(printed):
            own.choices = own.choices if menus else len(keys)
            first = keys[choice % min(len(keys), 2 if own.name == "equip" else 4)]
            # A menu that comes again is a loop, which its last option usually leaves.
            typed = list(menu)[-1] if menu in menus else keys[0] if menus else first
            own.chosen.append(menu[typed])
            menus.append(menu)
        else:
            typed = _figure(own, last_lines(printed), choice) or prompts.go_on(printed, asked)
    return own.is_done


def _before_main_menu(visit: Visit, printed: str) -> str | None:
    """It is None if the program is not back at its main menu."""
    menu, lines = options(printed), printed.splitlines()
    if len(menu.items() & visit.menu.items()) >= len(visit.menu) - 1:
        label = next(iter(menu.values()))
        first = max(at for at, line in enumerate(lines) if label in prompts.plain(line))
        return "\n".join(line for line in lines[:first] if not has(r"menu|меню|^\W*$", line))
    is_other_question = _asks_figure(printed) or prompts.asks_name(printed)
    is_other_menu = menu and not items_in(printed)
    if printed.strip().endswith(visit.prompt) and not is_other_question and not is_other_menu:
        return printed.strip().removesuffix(visit.prompt)
    return None


def _asks_figure(printed: str) -> bool:
    line = last_lines(printed)
    is_bound = has(f"{ARMOURY_WORDS['lower']}|{ARMOURY_WORDS['upper']}", line)
    is_named = field_in(line) or (is_bound and not has("choose|select|выб", line))
    return bool(is_named) and not (options(line) or re.search(r"^\W*\d|\d[\s}\]]*$", line))


def _figure(own: Operation, line: str, choice: int) -> str:
    """The answer to a question about a figure, or nothing if this is not one."""
    label = field_in(line)
    if own.name == "search":
        own.chosen.append(line)
        is_lower, is_upper = (has(ARMOURY_WORDS[one], line) for one in ("lower", "upper"))
        bounds = dict(zip(("low", "high"), _range(own), strict=True))
        if not (is_lower and is_upper) and not has("через пробел|two numbers", line):
            del bounds["low" if is_upper or "low" in own.typed else "high"]
        own.typed |= bounds
        return (str if is_lower != is_upper else Guess)(" ".join(map(str, bounds.values())))
    if own.name != "equip" or not (label or has(ARMOURY_WORDS["figure"], line)):
        return ""
    weight, cost, power = _WARES[choice]
    own.typed[label or "other"] = value = {"weight": weight, "cost": cost}.get(label, power)
    is_alone = sum(has(ARMOURY_WORDS[one], line) for one in FIELDS) == 1
    return (str if is_alone else Guess)(value)


def _range(search: Operation) -> tuple[int, int]:
    """Leaves out the lowest and the highest item, if it can. No bound equals an item's figure,
    since the statement does not say whether the bounds count."""
    listed = search.nearest("list", -1)
    values = sorted({item.get(search.field, 0) for item in listed.items} if listed else ())
    between = [int(low + high) // 2 for low, high in pairwise(values) if high - low >= 3]
    return (between[0], between[-1]) if len(between) > 1 else (1, [*between, 50][0])
