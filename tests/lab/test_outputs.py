"""No command's output replaces one of its inputs, or a document that the user has edited."""

import os
from pathlib import Path

import pytest

FILES = {
    "rules.toml": "health = 3",
    "title.html": "student = Ann",
    "rules.svg": "health = 3",
    "roster.csv": "name,bot,build\nAnn,ann/bot.py,4/2/2\nBob,bob.py,2/4/2",
    "ann/bot.py": "",
    "ann/moves.xlsx": "hers",
    "ann/moves.png": "hers",
    "bob.py": "his",
}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "work/ann").mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "work")
    for name, text in FILES.items():
        Path(name).write_text(text)
    os.link("bob.py", "linked.html")
    os.link("bob.py", "linked.png")
    yield
    assert {name: Path(name).read_text() for name in FILES} == FILES


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("balance --rules rules.toml --out ann/../rules.toml", "reads this file"),
        ("report --title title.html --out ./title.html", "reads this file"),
        ("table --rules rules.svg --chart rules.svg", "reads this file"),
        ("tournament --roster roster.csv --out ann/moves.xlsx", "reads this file"),
        ("tournament --roster roster.csv --out linked.html", "reads this file"),
        ("tournament --roster roster.csv --chart ann/moves.png", "reads this file"),
        ("tournament random bob.py:bot --chart linked.png", "reads this file"),
        ("balance --out bob.py", "must end in one of: .toml"),
        ("report --out bob.py", "must end in one of: .docx"),
        ("report --out report", "must end in"),
        ("table --chart map.jpg", "must end in one of: .png"),
    ],
)
def test_a_bad_output_is_refused_before_the_work(cli, folder, command, cause):
    ran = cli("lab", *command.split())
    assert (ran.status, ran.out, cause in ran.err) == (2, "", True)


def test_a_report_that_would_be_replaced_is_kept(cli, folder, monkeypatch):
    monkeypatch.setattr("tiltyard.classroom.report.command.make_report", lambda *_: b"new")
    for number in (1, 2):
        Path("report.docx").write_text(f"edit {number}")
        assert f"report.docx.{number}.bak" in cli("lab", "report", "--out", "report.docx").err
    texts = [Path(f"report.docx{end}").read_text() for end in ("", ".1.bak", ".2.bak")]
    assert texts == ["new", "edit 1", "edit 2"]
