"""A model solution passes every rule. With one fault planted, it fails that rule and no other."""

# ruff: noqa: E501 - each planted fault is one row of a table.

import re

import pytest

from tests.marking.support import MODELS, changed, model, needs, with_outcome
from tiltyard.classroom import SOLUTIONS
from tiltyard.classroom.marking.dialogue import Program
from tiltyard.classroom.marking.marker import STATEMENTS
from tiltyard.classroom.marking.project import find_project

JAVA = {
    path.relative_to(SOLUTIONS).as_posix(): path.read_text(encoding="utf-8")
    for path in SOLUTIONS.rglob("*.java")
}
EMPTY = find_project({"main.py": b"pass"}, "^")
_WITHOUT_CLASSES = """
import random
lives = attack = 10
kills = 0
def ask():
    print("1 - да, 2 - нет")
    while (answer := input()) not in ("1", "2"):
        print("Так нельзя")
    return answer == "1"
while kills < 10:
    print(f"У вас {lives} хп и {attack} урона")
    first, second = random.randint(5, 30), random.randint(5, 30)
    if (kind := random.randrange(3)) == 0:
        lives += first
        print(f"Яблоко: +{first}, стало {lives}")
    elif kind == 1:
        print(f"Клинок с уроном {first}")
        attack = first if ask() else attack
    else:
        print(f"Монстр: {first} хп, {second} урона")
        if ask():
            lives -= second
            if lives < 0:
                exit("Игра окончена")
            kills += attack > first
print("Победа!")
"""
_WITHOUT_LOOPS = (
    *("    while True:\n", "    if True:\n"),
    *('Введите 1 или 2.")', 'Введите 1 или 2.")\n        return ask(question)'),
    *('        print(f"Вы рыцарь. Победите {KILLS_TO_WIN} чудовищ и спасите королевство!")\n', ""),
    *("while self.knight", "if self.knight"),
    *("kind().meet(self.knight)", "kind().meet(self.knight)\n            return self.play()"),
)
_APPLE = "class Apple(Encounter):\n    def __init__(self) -> None:\n        self.lives = "
FAULTS = [
    ("hero", "runs", 'print("Вы прошли мимо.")', 'print("Мимо" + (1 if knight.kills else ""))'),
    ("hero", "start", "self.lives = 10", "self.lives = 12"),
    ("hero", "start", "self.attack = 10", "self.attack = 15"),
    ("hero", "bad-input", '        print("Некорректный ввод. Введите 1 или 2.")', "        pass"),
    ("hero", "bad-input", 'if answer in ("1", "2"):', "if answer:"),
    ("hero", "bad-input", 'answer in ("1", "2")', "int(answer) in (1, 2)"),
    ("hero", "ranges", _APPLE + "random.randint(LOW, HIGH", _APPLE + "random.randint(LOW, 31"),
    ("hero", "kill-rule", "if knight.attack > self.lives:", "if True:"),
    ("hero", "kill-rule", "if knight.attack > self.lives:", "if knight.attack > self.attack:"),
    ("hero", "kill-rule", "if knight.attack > self.lives:", "if knight.attack < self.lives:"),
    ("hero", "damage", "knight.lives -= self.attack", "pass"),
    ("hero", "damage", "knight.lives -= self.attack", "knight.lives -= self.attack // 2"),
    ("hero", "sword", "knight.attack = self.attack", "knight.attack += self.attack"),
    ("hero", "sword", "knight.attack = self.attack", "pass"),
    ("hero", "sword", 'print("Вы прошли мимо.")', "knight.attack = self.attack"),
    ("hero", "apple", "knight.lives += self.lives", "knight.lives += self.lives + 1"),
    ("hero", "apple", "knight.lives += self.lives", "pass"),
    ("hero", "apple", "knight.lives += self.lives", 'knight.lives += self.lives * (ask("Съесть яблоко? 1-да, 2-нет") == "1")'),
    ("hero", "ending", "KILLS_TO_WIN = 10", "KILLS_TO_WIN = 9"),
    ("hero", "ending", '"Победа!"', '"Вы выиграли!"'),
    ("hero", "ending", '"Игра окончена"', '"Конец"'),
    ("hero", "ending", "if self.attack > knight.lives:", "if self.lives > knight.lives:"),
    ("hero", "ending", 'print("Вы убежали, чтобы набраться сил.")', "knight.kills += 1"),
    ("hero", "loops", *_WITHOUT_LOOPS),
    ("hero", "standard-library", "import random", "import random\nimport colorama"),
    ("armoury", "stats", "self._weight += weight", "self._weight = weight"),
    ("armoury", "stats", "self._damage += damage", "self._damage += 2 * damage"),
    ("armoury", "list", "print_kit(knight.kit)", "print_kit(knight.kit[:-1])"),
    ("armoury", "list", "print_kit(knight.kit)", "print_kit(knight.kit[1:])"),
    ("armoury", "equip", "kind(weight, cost, power)", "kind(cost, weight, power)"),
    ("armoury", "equip", "self._kit = (*self._kit, item)", "pass"),
    ("armoury", "sort", "key=attrgetter(field)", "key=attrgetter(field), reverse=True"),
    ("armoury", "sort", "key=attrgetter(field)", 'key=attrgetter("cost")'),
    ("armoury", "search", "getattr(item, field) <= high", "getattr(item, field)"),
    ("armoury", "search", "low <= getattr(item, field)", "low <= item.cost"),
    ("armoury", "exit", '!= "Exit":', '!= "":', "else:\n            search(", 'elif option != "Exit":\n            search('),
    ("armoury", "wording", "Input {name.lower()} cost:", "Enter the cost:"),
    ("armoury", "wording", '+ "{" + fields + "}"', '+ "(" + fields + ")"'),
    ("cards", "chips", "= 120, 1000", "= 100, 1000"),
    ("cards", "keys", '"S": ', '"W": '),
    ("cards", "hand", "cards[:3], cards[3:6], cards[6:]", "cards[:4], cards[4:8], cards[8:]"),
    ("cards", "super-game", "на миллион долларов", "на 100 000 долларов"),
    ("cards", "colorama", "from colorama import Fore, Style, init", "from unittest.mock import Mock\nclass Any:\n    def __getattr__(self, name): return ''\nFore, Style, init = Any(), Any(), Mock()"),
    ("duel", "builds", "sum(stats) != POINTS or ", ""),
    ("duel", "builds", "HEALTH = 50", "HEALTH = 60"),
    ("duel", "stamina", "min(self.stamina - COSTS[action], self.endurance)", "self.stamina - COSTS[action]"),
    ("duel", "stamina", "STRIKE: 1.0, HALF: 0.5, BLOCK", "STRIKE: 2.0, HALF: 0.5, BLOCK"),
    ("duel", "damage", "attacker.strength * SHARES", "3 * attacker.strength * SHARES"),
    ("duel", "damage", "if answer == BLOCK:", "if False:"),
    ("duel", "ending", "first.health == 0 or second.health == 0", "min(first.health, second.health) < 20"),
]  # fmt: skip
JAVA_FAULTS = [
    ("no-collections", "import java.util.Arrays;", "import java.util.*;", "Ammunition[] sorted = getKit();", "List<Ammunition> all = new ArrayList<>();"),
    ("built-in-sort", "Arrays.sort(sorted, order);", "bubble(sorted, order);"),
    ("hierarchy", " extends Ammunition", ""),
    ("hierarchy", "private final int damage;", "public int damage;"),
]  # fmt: skip


def of_source(statement):
    return list(STATEMENTS[statement].judge_source(EMPTY))


def file_of(statement, text):
    return {MODELS[statement].partition("/")[2]: text}


@pytest.mark.parametrize("statement", MODELS)
def test_a_model_solution_passes_every_rule_that_can_be_seen(marked, statement):
    marks = marked(statement, file_of(statement, model(statement)))
    about_java = set(of_source(statement)) if statement == "armoury" else set()
    assert (with_outcome("fail", marks), with_outcome("unseen", marks)) == (set(), about_java)


@needs("javac")
def test_the_java_solution_passes_every_rule(marked):
    assert with_outcome("pass", marks := marked("armoury", JAVA)) == set(marks.verdicts)


def case_of(fault):
    """Hero takes the longest, so only the first fault of each of its rules is always tried."""
    is_extra = fault[0] == "hero" and fault != next(one for one in FAULTS if one[:2] == fault[:2])
    return pytest.param(fault, id="-".join(fault[:2]), marks=[pytest.mark.thorough] * is_extra)


@pytest.mark.parametrize("fault", list(map(case_of, FAULTS)))
def test_a_planted_fault_fails_its_own_rule_alone(marked, fault):
    statement, rule, *changes = fault
    marks = marked(statement, file_of(statement, model(statement, *changes)))
    assert with_outcome("fail", marks) == {rule}
    assert marks.verdicts[rule].lines or rule in of_source(statement)


def test_an_armoury_that_refuses_more_items_or_lists_them_before_sorting_fails_nothing(marked):
    full = ("self._kit = (*self._kit, item)", "self._kit = (*self._kit, item)[:3]")
    twice = ("print_kit(knight.sorted_by(", "print_kit(knight.kit + knight.sorted_by(")
    assert not with_outcome("fail", marked("armoury", model("armoury", *full, *twice)))


def test_a_program_without_classes_or_under_another_name_fails_that_alone(marked):
    assert with_outcome("fail", marked("hero", _WITHOUT_CLASSES)) == {"classes"}
    assert with_outcome("fail", marked("cards", model("cards"))) == {"file-name"}


def failed_in_source(files):
    project = find_project({path: text.encode() for path, text in files.items()}, "knight")
    verdicts = STATEMENTS["armoury"].judge_source(project)
    return {key for key, verdict in verdicts.items() if verdict.outcome == "fail"}


@pytest.mark.parametrize("fault", JAVA_FAULTS, ids=lambda fault: fault[0])
def test_a_fault_planted_in_the_java_source_fails_its_own_rule_alone(fault):
    rule, *changes = fault
    texts = changed("\0".join(JAVA.values()), *changes).split("\0")
    assert failed_in_source(dict(zip(JAVA, texts, strict=True))) == {rule}


def test_java_classes_outside_packages_fail_and_a_collection_in_a_comment_does_not():
    bare = {path: re.sub(r"(package|import) armoury.*", "", text) for path, text in JAVA.items()}
    assert failed_in_source(bare) == {"packages"}
    remark = "import java.util.*; // No List<Ammunition> kit = new ArrayList<>();\nimport java"
    assert not failed_in_source(
        {path: one.replace("import java", remark) for path, one in JAVA.items()}
    )


def test_every_rule_has_its_texts_its_check_and_a_planted_fault():
    planted = {fault[:2] for fault in FAULTS} | {("armoury", fault[0]) for fault in JAVA_FAULTS}
    planted |= {("hero", "classes"), ("cards", "file-name"), ("armoury", "packages")}
    for name, statement in STATEMENTS.items():
        keys = [rule.key for rule in statement.rules()]
        assert keys == ["runs", *statement.judge_play(Program(EMPTY, 1)), *of_source(name)]
        assert {(name, key) for key in keys[1:]} <= planted
