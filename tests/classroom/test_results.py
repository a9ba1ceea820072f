"""A class's results, as files for people and as output for programs."""

import csv
import io
import json
import sys
from pathlib import Path

import pytest
from openpyxl import load_workbook

from tiltyard.cli.main import main
from tiltyard.core.errors import Refusal

ROSTER = "name,bot,build\n=1+1,berserker,512\n007,random,242\nЁж\x07李,,"


@pytest.fixture
def command(file):
    roster, rules = file(ROSTER, "r.csv"), file("health = 4", "small.toml")
    options = ("--fights", "3", "--seed", str(2**62 + 1), "--jobs", "1")
    return ["lab", "tournament", "--roster", roster, "--rules", rules, *options]


def test_one_run_writes_the_page_and_the_workbook(cli, command, tmp_path):
    page, path = tmp_path / "class.html", tmp_path / "class.XLSX"
    ranking = json.loads(cli(*command, "--json", "--out", page, "--out", path).out)["ranking"]
    assert "=1+1" in page.read_text(encoding="utf-8")
    ranks, cross, about = load_workbook(path)
    names = [row["name"].replace("\x07", "\\x07") for row in ranking]
    for cells in (ranks["B"][1:], cross["B"][1:], cross[1][2:]):
        assert [(cell.value, cell.data_type) for cell in cells] == [(one, "s") for one in names]
    assert [cell.value for cell in ranks["D"][1:]] == pytest.approx([r["score"] for r in ranking])
    assert [cell.value for cell in ranks["G"][1:]] == [row["wins"] for row in ranking]
    assert cross["D2"].value == pytest.approx(ranking[0]["against"][names[1]]["score"])
    assert (ranks["D2"].number_format, cross["D2"].number_format) == ("0.0%", "0%")
    assert ranking[2]["forfeit"] in ranks["M4"].value
    assert about["B3"].value == str(2**62 + 1)


def test_the_workbook_is_in_the_users_language(cli, command, tmp_path):
    cli(*command, "--lang", "ru", "--out", tmp_path / "class.xlsx")
    assert load_workbook(tmp_path / "class.xlsx")["Итоги"]["A1"].value == "Место"


@pytest.mark.parametrize(
    ("name", "cause"), [("x.csv", "must end in"), ("x", "must end in"), ("r.csv", "reads this")]
)
def test_a_bad_target_is_refused_before_the_work(cli, command, tmp_path, name, cause):
    ran = cli(*command, "--out", tmp_path / "good.html", "--out", tmp_path / name)
    assert (ran.status, ran.out, cause in ran.err) == (2, "", True)
    assert not (tmp_path / "good.html").exists()
    assert (tmp_path / "r.csv").read_text(encoding="utf-8") == ROSTER


def test_a_file_that_cannot_be_written_costs_no_other_result(cli, command, tmp_path, monkeypatch):
    def write(path, content):
        if path.endswith(".xlsx"):
            raise Refusal("the disk is full")
        Path(path).write_bytes(content)

    monkeypatch.setattr("tiltyard.frontends.commands.outputs.write_whole", write)
    ran = cli(*command, "--out", tmp_path / "a.xlsx", "--out", tmp_path / "a.html")
    assert (ran.status, "007" in ran.out, (tmp_path / "a.html").exists()) == (2, True, True)


@pytest.mark.parametrize("encoding", ["ascii", "cp866", "utf-16"])
def test_output_for_programs_is_utf_8_whatever_the_encoding(cli, command, monkeypatch, encoding):
    def printed(*arguments):
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdout", io.TextIOWrapper(pipe := io.BytesIO(), encoding))
            assert main(arguments) == 0
            return pipe.getvalue().decode()

    assert list(csv.DictReader(io.StringIO(printed(*command, "--csv"))))[2]["name"] == "Ёж\x07李"
    assert json.loads(printed(*command, "--json"))["ranking"][2]["name"] == "Ёж\x07李"
    cli("duel", "Ёж=4/2/2", "2/4/2")
    [game] = json.loads(printed("export", "--all"))["games"]
    assert game["setup"]["fighters"][0]["name"] == "Ёж"
