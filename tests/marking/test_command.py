import io
import json
import os
import re
import shutil
import signal
import subprocess
import unicodedata
from pathlib import Path
from zipfile import ZipFile

import pytest
from openpyxl import load_workbook

from tests.marking.support import model, write
from tests.support import COMMAND, ROOT, SAMPLES, sampled, wait_for
from tiltyard.classroom.marking import archives
from tiltyard.classroom.marking.rubric import read_rubric
from tiltyard.classroom.marking.statements.hero import HERO
from tiltyard.classroom.marking.submissions import whole_class

_SHORT = "print('Игра')"


def zipped(files):
    with ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def figures(cli, *arguments):
    ran = cli("mark", *arguments, "--json", "--jobs", 1)
    assert ran.status == 0, ran.err
    return json.loads(ran.out)


def failed(submission):
    return {key for key, one in submission["rules"].items() if one["verdict"] == "fail"}


def test_a_student_gets_the_proof_the_statement_and_a_hint_in_his_language(cli, tmp_path):
    files = {"main.py": "from parts.all import Game\nGame().play()", "old.py": "import numpy"}
    write(tmp_path, files | {"parts/all.py": model("hero", "self.lives = 10", "self.lives = 12")})
    out = cli("mark", "hero", tmp_path / "main.py", "--lang", "ru").out
    assert "Выполнено: 11. Нарушено: 1. Неясно: 0." in out
    assert "│ Жизни: 12. Сила удара: 10." in out
    assert "В задании: «У рыцаря изначально 10 жизней и сила удара равна 10.»\nПодсказка: " in out


def test_a_download_becomes_a_gradebook_whatever_its_programs_do(cli, tmp_path):
    moodle = "{}_assignsubmission_file_".format
    right, secret = model("armoury"), write(tmp_path, {"secret.txt": "marks"}) / "secret.txt"
    download = {
        moodle("Анна Иванова_11") + "/work.zip": zipped({"src/a.py": right, "venv/b.py": "1 / 0"}),
        moodle("Анна Иванова_12") + "main.py": model("armoury", '"Bye!"', '"<b>Пока</b>"'),
        moodle("=1+1<script>_13") + "/main.py": "print('<script>' * 2 + 1)",
        moodle("Essay_14") + "/essay.docx": "text",
        moodle("Broken_15") + "/work.zip": "no zip",
        "curious_16_123456_main.py": f"print(open({str(secret)!r}).read())",
        "__MACOSX/._junk": "",
    }
    write(tmp_path, {"class.zip": (before := zipped(download))})
    page, book = tmp_path / "marks.html", tmp_path / "marks.xlsx"
    ran = cli(
        "mark",
        "armoury",
        tmp_path / "class.zip",
        "--class",
        "--out",
        page,
        "--out",
        book,
        "--jobs",
        2,
    )
    assert (ran.status, (tmp_path / "class.zip").read_bytes()) == (0, before)
    heading, *rows = load_workbook(book).worksheets[0].iter_rows()
    cells = {
        row[0].value: {h.value: one.value for h, one in zip(heading, row, strict=True)}
        for row in rows
    }
    assert {name: (one["Mark"], one["runs"], one["wording"]) for name, one in cells.items()} == {
        "Анна Иванова (11)": (1, "pass", "pass"),
        "Анна Иванова (12)": (pytest.approx(11 / 12), "pass", "FAIL"),
        "=1+1<script>": (0, "FAIL", "unseen"),
        "Essay": (None, "unseen", "unseen"),
        "Broken": (None, "unseen", "unseen"),
        "curious": (None, "unseen", "unseen"),
    }
    assert {row[0].data_type for row in rows} == {"s"}
    html = page.read_text(encoding="utf-8")
    assert "<script" not in html
    assert all(
        one in html for one in ("&lt;b&gt;Пока", "PermissionError", "Input sword weight:", "<mark>")
    )


def test_a_program_that_rewrites_its_data_changes_only_a_copy(cli, tmp_path):
    files = {"a/main.py": "print(open('kit.txt').read()); open('kit.txt', 'w')", "a/kit.txt": "x"}
    (one,) = figures(cli, "duel", write(tmp_path / "class", files), "--class")["submissions"]
    assert (one["rules"]["runs"]["verdict"], one["score"]) == ("pass", None)
    assert (tmp_path / "class/a/kit.txt").read_text() == "x"


def test_a_rubric_weighs_and_switches_off_and_unseen_rules_cost_nothing(cli, file):
    program = file(model("armoury", '"Bye!"', '"Пока"', "key=attr", "reverse=1, key=attr"), "a.py")
    (plain,) = figures(cli, "armoury", program)["submissions"]
    rubric = file("wording = 0\nsort = 2.5", "r.toml")
    (weighed,) = figures(cli, "armoury", program, "--rubric", rubric)["submissions"]
    assert (failed(plain), plain["score"]) == ({"wording", "sort"}, pytest.approx(10 / 12))
    assert (failed(weighed), weighed["score"]) == ({"sort"}, pytest.approx(10 / 12.5))
    assert weighed["rules"]["packages"]["verdict"] == "unseen"


def test_the_rubric_of_version_1_is_read():
    rubric = read_rubric(HERO, str(SAMPLES / "rubric-v1.toml"))
    assert {rule.key: weight for rule, weight in rubric.items() if weight != 1} == {"ending": 2.5}
    assert len(rubric) == len(HERO.rules()) - 1


@pytest.mark.parametrize(
    ("names", "students"),
    [
        ("hw/all/Анна/main.py hw/all/env/main.py задание.pdf", "env Анна"),
        ("hw/ann.py hw/bob.py hw/bob.docx hw/marks.XLSX", "ann bob"),
        ("Анна/main.py Анна/hero.py", "Анна"),
        ("Анна/src/main/A.java Анна/src/test/B.java Анна/pom.xml", "Анна"),
        (f"a/{'я' * 140}.docx b/x:y.txt", "a b"),
    ],
)
def test_every_student_of_a_zip_has_one_row(file, tmp_path, names, students):
    texts = {"main.py": "import hero", "A.java": "class A { void main() {} }"}
    files = {name: texts.get(name.rpartition("/")[2], "pass") for name in names.split()}
    found = whole_class(Path(file(zipped(files), "class.zip")), tmp_path / "scratch")
    assert sorted(one.name for one in found) == students.split()


@pytest.mark.parametrize(
    ("name", "encoding", "form"),
    [("Алёна Й", "utf-8", "NFD"), ("Алёна Й", "cp866", "NFC"), ("шаг", "cp866", "NFC")],
    ids=["a Mac", "Windows", "Windows, and by chance valid UTF-8"],
)
def test_a_zips_unmarked_russian_names_are_read(file, tmp_path, name, encoding, form):
    written = unicodedata.normalize(form, name).encode(encoding)
    stand_in = "@" * len(written)  # ZipFile would mark any name but an ASCII one as UTF-8.
    data = zipped({f"{stand_in}.py": _SHORT}).replace(stand_in.encode(), written)
    (student,) = whole_class(Path(file(data, "class.zip")), tmp_path / "scratch")
    assert (student.name, student.project("^").entry.text) == (name, _SHORT)


@pytest.mark.parametrize("name", sampled(["SIGHUP", "SIGTERM", "SIGQUIT", "SIGKILL"], 4))
def test_a_signal_ends_the_marking_quietly(tmp_path, tmp_path_factory, name):
    waiting = "import threading; open('started', 'w'); threading.Event().wait()"
    folder = write(tmp_path / "class", {f"{student}.py": waiting for student in "abcd"})
    scratch, number = tmp_path_factory.mktemp("s"), signal.Signals[name]
    with subprocess.Popen(
        [*COMMAND, "mark", "hero", folder, "--class", "--jobs", "2"],
        cwd=ROOT,
        env={**os.environ, "TMPDIR": str(scratch)},
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as command:
        wait_for(lambda: len(list(scratch.glob("*/*/started"))) == 2)
        if name == "SIGKILL":
            command.kill()
        else:
            os.killpg(command.pid, number)  # A terminal signals all of its processes.
        errors = command.communicate(timeout=60)[1]
    assert [line for line in errors.splitlines() if not line.startswith("Marking")] == []
    if name != "SIGKILL":
        assert (command.returncode, list(scratch.glob("tiltyard-*"))) == (128 + number, [])


def test_a_class_without_the_option_is_refused(cli, file):
    files = {f"{name}_assignsubmission_file_main.py": _SHORT for name in ("Ann_1", "Bob_2")}
    assert "add --class" in cli("mark", "hero", file(zipped(files), "class.zip")).err


def test_a_rubric_as_notepad_saves_it_is_read(file):
    typed = "# Веса\r\nKill_Rule\u00a0= 0,5;\r\nclasses = False\r\n".encode("utf-16")
    weights = {rule.key: weight for rule, weight in read_rubric(HERO, file(typed)).items()}
    assert (weights["kill-rule"], weights["runs"], "classes" in weights) == (0.5, 1, False)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("clases = 0", "there is no rule 'clases'"),
        ("ending = -1", "from 0 to 1000"),
        ("ending = nan", "from 0 to 1000"),
        ('ending = "2"', "with no quotes"),
        ("ending: 2", "line 1"),
        ("version = 2", "format version 2"),
    ],
)
def test_a_bad_rubric_is_refused_with_its_cause(cli, file, text, cause):
    ran = cli("mark", "hero", file(_SHORT, "main.py"), "--rubric", file(text, "r.toml"))
    assert (ran.status, "r.toml" in ran.err, cause in ran.err) == (2, True, True)


@pytest.mark.parametrize("options", [[], ["--class"]])
@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"a/main.py": _SHORT, "a/../../evil.py": ""}, "leads outside"),
        ({"/evil.py": ""}, "leads outside"),
        ({"a\\..\\..\\evil.py": ""}, "leads outside"),
        ({"C:/evil.py": ""}, "leads outside"),
        ({"a/main.py": "#" * (2**20 + 1)}, "past the limit of 1 MB"),
    ],
)
def test_a_dangerous_archive_is_refused(cli, file, monkeypatch, files, cause, options):
    monkeypatch.setattr(archives, "MAX_MEGABYTES", 1)
    ran = cli("mark", "hero", file(zipped(files), "work.zip"), *options)
    assert (ran.status, cause in ran.err) == (2, True)


def test_no_result_is_written_among_a_students_files(cli, tmp_path):
    folder = write(tmp_path / "class", {"a/main.py": _SHORT, "a/page.html": "mine"})
    ran = cli("mark", "hero", folder, "--class", "--out", folder / "a/page.html")
    assert (ran.status, (folder / "a/page.html").read_text()) == (2, "mine")


def renamed(text):
    """Changes every Russian text, every comment and many names."""
    text = re.sub("[А-Яа-яё]+", "слово", re.sub(r"(?m)  # .*", "", text))
    return re.sub(r"\b(first|second|fighter|health|stamina|action)\b", r"my_\1", text)


def alike(cli, folder, files, *options):
    """The programs end at once, so only their likeness takes time."""
    write(folder, {name: f"raise SystemExit\n{text}" for name, text in files.items()})
    return {
        frozenset(one["names"])
        for one in figures(cli, "hero", folder, "--class", *options)["alike"]
    }


def test_a_renamed_copy_and_a_copy_of_the_model_are_found(cli, tmp_path):
    files = {
        "a.py": model("duel"),
        "b.py": renamed(model("duel")),
        "c.py": model("hero"),
        "d.py": model("cards"),
    }
    assert alike(cli, tmp_path / "class", files) == {
        frozenset("ab"),
        frozenset({"c", "Tiltyard's model solution"}),
    }


def test_starter_code_does_not_count(cli, tmp_path, file):
    starter, own = model("cards"), model("duel").split("\ndef ")
    parts = [model("armoury")[-2500:], "\ndef ".join(own[1:4]), "\ndef ".join(own[4:])]
    files = {f"{name}.py": f"{starter}\n{part}" for name, part in zip("abc", parts, strict=True)}
    assert alike(cli, tmp_path / "three", files) == set()
    del files["c.py"]
    assert alike(cli, tmp_path / "two", files) == {frozenset("ab")}
    assert alike(cli, tmp_path / "two", files, "--starter", file(starter, "given.py")) == set()


def test_the_solutions_are_copied_out_and_overwrite_nothing(cli, tmp_path):
    folder = tmp_path / "out"
    assert cli("solutions", folder, "--lang", "ru").status == 0
    assert "- [ ] В программе есть классы" in (folder / "hero/checklist.md").read_text("utf-8")
    assert all(
        (folder / one).exists()
        for one in ("title.txt", "cards/rock_paper_scissors.py", "armoury/src")
    )
    shutil.rmtree(folder / "duel")
    write(folder, {"hero/hero.py": "mine"})
    assert cli("solutions", folder).status == 2
    assert ((folder / "hero/hero.py").read_text(), (folder / "duel").exists()) == ("mine", False)
