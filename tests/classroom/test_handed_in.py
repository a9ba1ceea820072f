"""What a bot cell may be, and which files the bot then has."""

import os
import shutil

import pytest

from tests.support import ROOT
from tiltyard.bots.cells import own_files, read_cell
from tiltyard.bots.python_file import function_in
from tiltyard.core.errors import Refusal

needs_tools = pytest.mark.skipif(
    not all(map(shutil.which, ("cc", "c++", "node", "javac"))), reason="needs C, C++, Node and Java"
)
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links and a shell")
FIRST = "def fighter(view): return view.legal_moves[0]"
NODE = """let asked = 0;
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  if (++asked === 6) console.log("debug");
  console.log(JSON.parse(line).legal_moves[0]);
});"""


def as_notepad_saves(text):
    return text.replace("\n", "\r\n").encode("utf-8-sig")


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
@pytest.mark.parametrize("options", [(), ("--trust",)])
def test_bots_read_their_data_and_keep_notes_and_no_file_changes(a_class, options):
    notes = """import json, shutil
def fighter(view):
    json.dump("{0}", open("table.json", "w"))
    open("results.csv", "w").write("round")
    shutil.copy("table.json", "copy.json")
    assert json.load(open("copy.json")) == "{0}"
    return view.legal_moves[0]"""
    a_class.write(
        {
            "results.csv": "The marks of last term",
            "first/plan.json": '"rest"',
            "first/helper.py": "import json; PLAN = json.load(open('plan.json'))",
            "first/bot.py": "from helper import PLAN\ndef fighter(view): return PLAN",
            "second/bot.py": notes.format(2),
            "third.py": notes.format(3),
            "fourth/bot.js": NODE,
        }
    )
    bots = {"1": "first/bot.py:fighter", "2": "second/bot.py", "3": "third.py"}
    bots["4"] = "run:node fourth/bot.js"
    a_class.arguments(bots | {"yardstick": "random"})
    before = a_class.content()
    assert a_class.forfeits(bots, *options) == {}
    assert a_class.content() == before


@needs_tools
@posix_only
def test_every_language_is_built_and_started_as_students_save_it(a_class):
    java = """package school.duel;
import java.util.Scanner;
// Боец: class Fighter {
class Unused { char brace = '{'; }
 public class Bot {
    public static void main(String[] arguments) {
        for (Scanner in = new Scanner(System.in); in.hasNextLine(); in.nextLine())
            System.out.println(Plan.MOVE);
    }
}"""
    cpp = """#include <iostream>
#include <string>
const char *move();
int main() {
    for (std::string line; std::getline(std::cin, line);) std::cout << move() << std::endl;
}
"""
    a_class.write(
        {
            "java/Ivanov_1.java": java.encode("cp1251"),
            "java/Plan.java": as_notepad_saves(
                'package school.duel;\nclass Plan { static String MOVE = "rest"; }'
            ),
            "c++/bot.cpp": as_notepad_saves(cpp),
            "c++/plan.cpp": 'const char *move() { return "rest"; }',
            "c++/old.cpp": "int main() { unfinished",
            "c/draft.c": "int unfinished(",
            "c/-brawler.c": (ROOT / "examples/class/brawler.c").read_bytes(),
            "O'Neil/bot.js": as_notepad_saves(NODE),
            "shell/bot": as_notepad_saves("#!/bin/sh\nwhile read line; do\ncat shell/move\ndone\n"),
            "shell/move": "rest\n",
            "python/bot.py": as_notepad_saves("while input():\n    print('rest')\n"),
        }
    )
    bots = {"java": "java/Ivanov_1.java", "c++": r"c++\bot.cpp", "c": "c/-brawler.c"}
    bots |= {"js": "O'Neil/bot.js", "node": "run:node O'Neil/bot.js", "shell": "run:shell/bot"}
    bots |= {"python": "run:python3 -u python/bot.py"}
    assert a_class.forfeits(bots, "--fights", 1) == {}


@pytest.mark.skipif(not (shutil.which("cc") and shutil.which("node")), reason="needs C and Node.js")
def test_the_example_class_plays(cli):
    options = (
        "--rules",
        "quick",
        "--fights",
        2,
        "--jobs",
        1,
        "--json",
        *["--trust"] * (os.name == "nt"),
    )
    ran = cli("lab", "tournament", "--roster", ROOT / "examples/class/roster.csv", *options)
    assert ran.out.count('"forfeit": null') == 5


@needs_tools
@posix_only
def test_a_compilers_error_is_the_students_and_shows_no_secret(a_class, tmp_path):
    a_class.write({"marks.h": "#error the secret", "bad.c": "int main( {"})
    a_class.write({"spy.c": f'#include "{a_class.folder}/marks.h"\nint main(void) {{}}'})
    found = a_class.forfeits({"bad": "bad.c", "spy": "spy.c"}, "--out", tmp_path / "c.html")
    assert found["bad"].startswith("bad.c does not compile: bad.c:1")
    assert "does not compile" in found["spy"]
    assert "the secret" not in (tmp_path / "c.html").read_text()


@posix_only
def test_a_missing_or_broken_tool_is_the_teachers_error(a_class, monkeypatch, tmp_path):
    a_class.write({"Bot.java": "class Bot {}", "bot.rb": "0", "bot.js": NODE})
    (tools := tmp_path / "tools/bin").mkdir(parents=True)
    monkeypatch.setenv("PATH", str(tools))
    ran = a_class.run({"Ann": "Bot.java", "Bob": "run:ruby bot.rb"})
    assert (ran.status, ran.out) == (2, "")
    assert "not installed: javac (Ann), java (Ann), ruby (Bob)" in ran.err
    (tools / "node").write_text("#!/bin/sh\necho no runtime; exit 1")
    (tools / "node").chmod(0o755)
    ran = a_class.run({"Ann": "bot.js", "Bob": "random"})
    assert (ran.status, ran.out) == (2, "")
    assert (
        "the tools for JavaScript do not work here, even on an empty program: no runtime" in ran.err
    )


def test_a_bot_that_calls_input_as_it_loads_is_told_so(a_class):
    a_class.write({"a.py": f"import json\nname = input('Name? ')\n{FIRST}"})
    a_class.write({"b.py": "\nname = input('Name? ')\nwhile input(): print('rest')"})
    found = a_class.forfeits({"named": "a.py:fighter", "bare": "a.py", "program": "b.py"})
    assert ["it calls input() at line 2 of" in cause for cause in found.values()] == [True] * 3


def test_a_bot_that_misses_a_file_in_a_shared_folder_is_told_why(a_class):
    a_class.write({"bots/ann.py": f"import bob\n{FIRST}", "bots/bob.py": FIRST})
    [cause] = a_class.forfeits({"Ann": "bots/ann.py", "Bob": "bots/bob.py"}).values()
    assert "No module named 'bob'" in cause
    assert "only if it has a folder of its own" in cause


@pytest.mark.parametrize(
    ("source", "function"),
    [
        ("def helper(x): 0\ndef fighter(v): 0", "fighter"),
        ("class Mind: 0\nbot = Mind()", "bot"),
        ("def risk(view): 0\ndef choose(view): return risk(view)", "choose"),
        ("def play(state): 0\ndef add(a, b): 0", "play"),
        ("def fighter(view): 0\nif __name__ == '__main__':\n  while input(): 0", "fighter"),
        ("import sys\nfor line in sys.stdin: print('rest')", None),
        ("import json\ndef bot(view): 0\ndef main(): bot(json.loads(input()))\nmain()", None),
        ("line = input()\nwhile line: print('rest'); line = input()", None),
        ("def (", "fighter"),
        ("from brain import fighter", "fighter"),
        ("class Mind:\n  def __call__(self, view): 0", "Mind"),
        ("def net(input): json.loads(input)\ndef fighter(view): 0", "fighter"),
        ("def f(v): json.loads(v.me)\nif __name__ == '__main__':\n  while input(): 0", "f"),
        ("def bot(line): 0\nfor line in sys.stdin: print(bot(line))", None),
    ],
)
def test_a_python_file_is_a_function_or_a_program(tmp_path, source, function):
    (tmp_path / "bot.py").write_text(source)
    assert function_in(tmp_path / "bot.py") == function


FILES = """marks.csv flat.py Flat.class Flat$1.class bots/ann.py bots/bob.js bots/data.json
bots/own/bot.py all/cid/bot.py all/cid/data/a.txt all/dan/bot.py jvm/a/Bot.class
exe/bot ../out/bot.py"""


@pytest.mark.parametrize(
    ("cell", "home", "names"),
    [
        ("flat.py", ".", ["flat.py"]),
        ("run:java Flat", ".", ["Flat.class", "Flat$1.class"]),
        ("bots/ann.py:f", "bots", ["ann.py"]),
        ("bots/own/bot.py", "bots/own", None),
        ("run:python all/cid/bot.py marks.csv bots/ann.py", "all/cid", None),
        ("run:java -cp jvm a.Bot", "jvm", None),
        ("run:exe/bot flat.py", "exe", None),
        ("../out/bot.py", "../out", ["bot.py"]),
        ("run:cat marks.csv roster.csv bots", ".", []),
    ],
)
@pytest.mark.parametrize("other", ["bots/bob.js", "bots/misspelt"])
def test_a_bots_own_files(a_class, other, cell, home, names):
    a_class.write(dict.fromkeys(FILES.split(), ""))
    own = own_files(
        read_cell(cell, a_class.folder), [cell, other, "all/dan/bot.py"], a_class.roster
    )
    assert (own.folder, own.names) == (os.path.normpath(a_class.folder / home), names)


@posix_only
def test_no_link_and_no_name_brings_the_teachers_files_in(a_class):
    look = "import os\nassert sorted(os.listdir()) == ['ann', 'bot.py'], os.listdir()\n"
    a_class.write({"ann/bot.py": look + FIRST, "ann/.git/config": "", "key/answer.py": FIRST})
    a_class.arguments({})
    (a_class.folder / "ann/list.csv").hardlink_to(a_class.roster)
    (a_class.folder / "ann/key").symlink_to("../key")
    (a_class.folder / "ann/answer.py").symlink_to("../key/answer.py")
    os.mkfifo(a_class.folder / "ann/pipe")
    assert a_class.forfeits({"Ann": "ann/bot.py"}) == {}
    for cell in ("ann/answer.py", "ann/key/answer.py"):
        with pytest.raises(Refusal, match="through a link"):
            own_files(read_cell(cell, a_class.folder), [], a_class.roster)


@needs_tools
def test_an_odd_file_costs_only_its_own_bot(a_class):
    a_class.write({"a/Main.java": "public class Bot {}", "a/Bot.java/x": ""})
    a_class.write({"Long.java": f"public class {'L' * 300} {{}}"})
    assert list(a_class.forfeits({"a": "a/Main.java", "b": "Long.java"})) == ["a", "b"]


def test_own_files_past_the_limit_withdraw_only_their_bot(a_class):
    a_class.write({"ann/bot.py": FIRST})
    with (a_class.folder / "ann/film").open("wb") as film:
        film.truncate(33 * 2**20)
    assert "past the limit of 32 MB" in a_class.forfeits({"Ann": "ann/bot.py"})["Ann"]
