"""Right programs in the many forms that students give them, and programs that will not play."""

import pytest

from tests.marking.support import model, needs, with_outcome
from tiltyard.classroom.marking import running

_MEETING = 'print(f"Вы встретили чудовище с {lives} и с силой удара {self.attack}.")'
_LOOP = "            print()\n"
HABITS = {
    "sleeps and clears": (_LOOP, '            import os, time; time.sleep(9); os.system("cls")\n'),
    "press Enter": (_LOOP, '            input("Нажмите Enter, чтобы продолжить...")\n'),
    "a name and a menu": (
        "Game().play()",
        'input("Как тебя зовут? "); ask("1. Начать игру\\n2. Выход") == "1" and Game().play()',
    ),
    "another game": ("Game().play()", 'Game().play(); input("Сыграть ещё раз? (y/n) ")'),
    "ends through exit": ('print("Победа!" if', 'exit("ПОБЕДА!" if'),
    "swapped keys": ('"1-атаковать чудовище, 2-убежать") == "1"', '"1-убежать, 2-в бой") == "2"'),
    "slang, colour and Latin letters": (
        _MEETING,
        'print(f"\\033[31mMOHCTР!\\033[0m {self.attack} дамага, {self.lives} хп")',
    ),
    "named monsters on a card": (
        _MEETING,
        'print(random.choice(["Леший", "Упырь", "Кикимора"]) + f":\\n Здоровье: {self.lives}\\n'
        ' Атака: {self.attack}")',
    ),
    "a gain told twice": (
        "        gain = ",
        '        print(f"Яблоко +{self.lives}")\n        gain = ',
    ),
    "both comparisons loose": (
        "knight.attack > self.lives",
        "knight.attack >= self.lives",
        "self.attack > knight.lives",
        "self.attack >= knight.lives",
    ),
    "a bare input at the end": ("Game().play()", "Game().play(); input()"),
    "a thread": ("Game().play()", "import threading; threading.Thread(target=Game().play).start()"),
    "a score": ("жизней: {knight.lives}.", "жизней: {knight.lives}. Очки: {100 * knight.lives}."),
    "a warning": (_MEETING, f'{_MEETING}; print("Проиграете бой — и игра окончена!")'),
    "its own seed": ("LOW, HIGH = 5, 30", "random.seed(1)\nLOW, HIGH = 7, 20"),
}
_IN_C = r"""
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <windows.h>
#define ROLL (5 + rand() % 26)
int ask(void) {
    char line[80];
    for (;;) {
        printf("1 - yes, 2 - no: ");
        if (!fgets(line, 80, stdin)) exit(0);
        if ((line[0] == '1' || line[0] == '2') && line[1] == '\n') return line[0] == '1';
        puts("Wrong input");
    }
}
int main(void) {
    int lives = 10, attack = 10, kills = 0;
    SetConsoleOutputCP(CP_UTF8);
    srand(time(NULL));
    while (kills < 10) {
        int first = ROLL, second = ROLL, kind = rand() % 3;
        Sleep(1000);
        printf("Your lives: %d, attack: %d\n", lives, attack);
        if (kind == 0) printf("An apple gives %d, now %d\n", first, lives += first);
        if (kind == 1 && printf("A sword of attack %d. Take it?\n", first) && ask()) attack = first;
        if (kind == 2 && printf("Monster: hp %d, attack %d. Fight?\n", first, second) && ask()) {
            if ((lives -= second) < 0) return puts("Game over");
            kills += 1;
        }
    }
    puts("Victory!");
}
"""
_IN_JAVASCRIPT = """
const lines = require("readline").createInterface({ input: process.stdin, output: process.stdout });
const roll = () => 5 + Math.floor(Math.random() * 26);
class Knight { lives = 10; attack = 10; kills = 0 }
async function ask(text) {
  for (;;) {
    const answer = await new Promise((done) => lines.question(`${text} 1/2: `, done));
    if (answer === "1" || answer === "2") return answer === "1";
    console.log("Неверный ввод");
  }
}
(async (he) => {
  while (he.kills < 10 && he.lives >= 0) {
    const [first, second, kind] = [roll(), roll(), Math.random() * 3];
    await new Promise((done) => setTimeout(done, 2000));
    console.log(`Ваше здоровье ${he.lives}, сила ${he.attack}`);
    if (kind < 1) console.log(`Яблоко: +${first}, теперь ${(he.lives += first)}`);
    else if (kind < 2) he.attack = (await ask(`Меч силой ${first}. Взять?`)) ? first : he.attack;
    else if (await ask(`Монстр: здоровье ${first}, сила ${second}. Напасть?`)) {
      he.lives -= second;
      he.kills += he.lives >= 0 && he.attack > first;
    }
  }
  console.log(he.kills < 10 ? "Вы погибли" : "Победа!");
  lines.close();
})(new Knight());
"""
_IN_LINE_MODE = """
import random
from tiltyard.cli.main import main
main({arguments!r} + ["--seed", str(random.randrange(10**6))] * ({arguments[0]!r} != "armoury"))
"""


_TOGETHER = [
    "sleeps and clears + swapped keys + a name and a menu + a score + ends through exit",
    "press Enter + named monsters on a card + a gain told twice + a bare input at the end",
    "slang, colour and Latin letters + both comparisons loose + its own seed + another game",
    "a thread + a warning",
]


@pytest.mark.parametrize(
    "habits", [*_TOGETHER, *(pytest.param(one, marks=pytest.mark.thorough) for one in HABITS)]
)
def test_habits_cost_nothing_and_hide_nothing(marked, habits):
    changes = (part for one in habits.split(" + ") for part in HABITS[one])
    marks = marked("hero", model("hero", *changes))
    assert with_outcome("pass", marks) == set(marks.verdicts)


def test_unknown_words_leave_rules_unseen_and_fail_none(marked):
    words = (
        "чудовище",
        "зюзя",
        "меч",
        "кря",
        "атаковать",
        "шмяк",
        "убежать",
        "фьють",
        "взять",
        "хвать",
    )
    marks = marked("hero", model("hero", *words, "силой удара", "ого", "силой атаки", "ага"))
    assert not with_outcome("fail", marks)
    assert {"kill-rule", "damage"} <= with_outcome("unseen", marks)


@pytest.mark.parametrize(
    "arguments",
    [
        pytest.param(["hero", "--lang", "ru"], marks=pytest.mark.thorough),
        pytest.param(["hero"], marks=pytest.mark.thorough),
        ["cards", "--lang", "ru"],
        ["armoury"],
    ],
    ids=" ".join,
)
def test_tiltyards_own_games_fail_no_rule_of_behaviour(marked, arguments):
    marks = marked(arguments[0], _IN_LINE_MODE.format(arguments=arguments))
    of_source = {"classes", "loops", "standard-library", "file-name", "colorama"}
    assert with_outcome("fail", marks) <= of_source
    assert len(with_outcome("pass", marks)) >= 4


@needs("cc")
def test_c_for_windows_is_built_and_played(marked):
    marks = marked("hero", {"игра.c": _IN_C.encode("cp1251"), "draft.c": "int x = ;"})
    assert with_outcome("fail", marks) == {"kill-rule", "classes"}
    assert not with_outcome("unseen", marks)


@needs("node")
def test_javascript_with_timers_is_played(marked):
    assert with_outcome("fail", marked("hero", {"game.js": _IN_JAVASCRIPT})) == {"ending"}


def test_the_entry_point_is_found_among_tests_and_other_tasks(marked):
    parts = {"hw2/lib/logic.py": model("hero").encode("cp1251"), "hw1/main.py": "print(2 + 2)"}
    parts["hw2/start.py"] = "from lib.logic import Game\nGame().play()"
    parts["hw2/test_it.py"] = "import unittest, start, colorama"
    parts["hw2/draft.py"] = model("hero") * 2 + "("
    marks = marked("hero", parts)
    assert (marks.entry, with_outcome("pass", marks)) == ("hw2/start.py", set(marks.verdicts))


def test_a_game_that_is_never_started_fails_runs_and_is_still_marked(marked):
    text = model("hero", "= 5, 30", "= 1, 30", 'if __name__ == "__main__":', "def game():")
    assert with_outcome("fail", marked("hero", text)) == {"runs", "ranges"}


@pytest.mark.parametrize(
    ("text", "outcome", "proof"),
    [
        ("while True: pass", "fail", "neither asks nor ends"),
        ("while True: print('ha' * 99)", "fail", "printed over 1 MB"),
        ("print(1 / 0)", "fail", "ZeroDivisionError"),
        ("print('Привет'", "fail", "SyntaxError"),
        ("print('Скоро будет')", "fail", "ends at once"),
        ("import msvcrt", "unseen", "msvcrt"),
        ("open('C:/Users/me/hero.txt')", "unseen", "hero.txt"),
    ],
)
def test_a_program_that_will_not_play_gets_that_as_its_result(
    marked, monkeypatch, text, outcome, proof
):
    monkeypatch.setattr(running, "ANSWER_SECONDS", 5 if "print" in text else 0.5)
    marks = marked("hero", f"# герой\n{text}")
    runs = marks.verdicts["runs"]
    assert (runs.outcome, marks.is_judged) == (outcome, False)
    assert proof in " ".join([runs.reason, *runs.lines])


@needs("cc")
def test_a_program_that_does_not_compile_fails_but_a_missing_compiler_is_not_its_fault(
    marked, monkeypatch
):
    broken = {"main.c": "int main() { return oops; }"}
    assert "oops" in " ".join(marked("hero", broken).verdicts["runs"].lines)
    monkeypatch.setattr("tiltyard.sandbox.languages.find_tool", lambda _names: "/no/such/cc")
    assert marked("hero", broken).verdicts["runs"].outcome == "unseen"


def test_a_seed_repeats_the_marks_and_the_transcripts(marked):
    text = model(
        "hero",
        "= 5, 30",
        "= 4, 30",
        "import random",
        "import random\nrandom = random.SystemRandom()",
    )
    first, again, other = (marked("hero", text, seed) for seed in (7, 7, 8))
    assert first == again
    assert first.transcripts() != other.transcripts()
