"""`tiltyard lab report`, read as a browser would read it."""

import re
import shlex
from collections import Counter
from html import unescape
from html.parser import HTMLParser
from itertools import combinations
from pathlib import Path

import pytest

from tests.report.support import TINY, written
from tests.support import ROOT
from tiltyard.classroom.report import command
from tiltyard.classroom.report.pictures.boxes import boxes_of
from tiltyard.classroom.report.pictures.diagrams import diagrams, parts
from tiltyard.classroom.report.screens import _run
from tiltyard.core.errors import Refusal
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.games.duel.solver.match_ups import match_ups
from tiltyard.games.duel.solver.odds import exact_odds
from tiltyard.games.duel.solver.tables import DuelTables

SMALL = {"health": 5, "stat_range": [2, 4]}
ODD_NAMES = ("-<script>&\x1b[2J", "_$\\frac{$</svg>")


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.html, self.tags, self.attributes = html, Counter(), []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags[tag] += 1
        self.attributes += attributes

    def values(self, *names):
        return [value for name, value in self.attributes if name in names]

    def part(self, tag, attribute):
        return re.search(rf'(?s)<{tag} [^>]*="{attribute}"[^>]*>(.*?)</{tag}>', self.html)[1]

    def rows(self, table):
        rows = re.findall(r"(?s)<tr>(.*?)</tr>", self.part("table", f"table-{table}"))
        cells = (re.findall(r"(?s)<td.*?>(.*?)</td>", row) for row in rows)
        return [list(map(text_of, row)) for row in cells if row]

    def labels(self, figure):
        found = re.findall(r"<text.*?>(.*?)</text>", self.part("figure", f"figure-{figure}"))
        return list(map(unescape, found))

    @property
    def prose(self):
        """What the report itself says: neither code nor its list of sources."""
        left = re.sub(r'(?s)<(style|pre|code)\b.*?</\1>|<ol class="sources".*?</ol>', "", self.html)
        return " ".join(text_of(re.sub(r"</(text|t[dh])>", " ", left)).split())


def text_of(html):
    return unescape(re.sub(r"<[^>]*>", "", html))


def report(folder, rules, *arguments):
    return Page(written(folder / "out.html", rules, *arguments).read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def english(tmp_path_factory):
    first, second = ODD_NAMES
    fighters = (f"{first}=4/2/2:fencer", f"{second}=3/2/3")
    return report(tmp_path_factory.mktemp("en"), SMALL, "--lang", "en", "--", *fighters)


@pytest.fixture(scope="module")
def russian(tmp_path_factory):
    """One build, a strategy with memory, and a round limit that makes most fights draws."""
    fighters = ("1/1/1:scholar", "1/1/1:perfect")
    return report(tmp_path_factory.mktemp("ru"), TINY, "--lang", "ru", *fighters)


def test_the_report_has_the_statements_four_parts(english):
    assert re.findall(r'<h2 id="\w+"><span.*?>(\d) </span>(.*?)</h2>', english.html) == [
        ("1", "The theory of two-fighter games"),
        ("2", "The program's architecture"),
        ("3", "The control example and the statistics of fights"),
    ]
    assert "APPENDIX A<br>Screens and source code" in english.html


def test_the_file_needs_nothing_else_and_every_link_leads_somewhere(english):
    ids = english.values("id")
    assert len(ids) == len(set(ids))
    links = english.values("href", "xlink:href", "src") + re.findall(r"url\((.*?)\)", english.html)
    assert set(links) - {f"#{one}" for one in ids} == {"data:,"}


def test_every_figure_and_table_is_cited_by_its_own_number(english):
    for kind, tag in (("figure", "figcaption"), ("table", "caption")):
        captions = re.findall(rf'(?s)id="({kind}-\w+)".*?<{tag}>\w+ <.*?>(.+?)<', english.html)
        numbers = [number for _key, number in captions]
        late = sum(number.startswith("A.") for number in numbers)
        expected = [f"{n}" for n in range(1, english.tags[tag] - late + 1)]
        assert numbers == expected + [f"A.{n}" for n in range(1, late + 1)]
        assert set(re.findall(rf'href="#({kind}-\w+)">(.+?)<', english.html)) == set(captions)
        assert f"{len(numbers)} {kind}s," in english.prose


def test_the_sources_stand_in_the_order_in_which_they_are_first_cited(english):
    cited = dict.fromkeys(re.findall(r'href="#(source-\w+)"', english.html))
    assert list(cited) == [one for one in english.values("id") if one.startswith("source-")]


def test_the_theory_works_through_a_real_matrix_game(english):
    *rows, _chances, _means = english.rows("worked")
    value = re.search(r"Value: (\S+)", english.prose)[1]
    assert max((row[-1] for row in rows), key=lambda mean: float(mean.replace("−", "-"))) == value
    assert "has no saddle point" in english.prose


def test_the_diagrams_follow_the_code(english):
    for arrow in parts():
        user, used = arrow.start.title, arrow.end.title
        source = "".join(one.read_text("utf-8") for one in ROOT.glob(f"tiltyard/{user}/**/*.py"))
        assert f"from tiltyard.{used.replace('/', '.')}" in source, (user, used)
    assert {"health: tuple[int, int]", "start()", "after()"} <= set(english.labels("types"))
    assert ["solve(tables)", "solver.solution"] in [row[:2] for row in english.rows("procedures")]


def test_every_box_of_a_diagram_is_inside_it_and_clear_of_the_others():
    for boxes in map(boxes_of, diagrams().values()):
        for box in boxes:
            assert box.width / 2 <= box.x <= 660 - box.width / 2
            assert box.height / 2 <= box.y
        for one, other in combinations(boxes, 2):
            beside = abs(one.x - other.x) >= (one.width + other.width) / 2
            assert beside or abs(one.y - other.y) >= (one.height + other.height) / 2


def test_the_statistics_follow_the_rules_and_fighters(english):
    rules = DuelRules().changed(SMALL)
    odds = exact_odds(DuelTables(rules, (Build(4, 2, 2), Build(3, 2, 3))), ("fencer", "random"))
    chances = [f"{chance:.2%}" for chance in odds[:3]]
    assert english.rows("odds")[0][:5] == ["fencer v random", *chances, f"{odds.rounds:.2f}"]
    for strategy in ("perfect", "random"):
        cells = [f"{100 * chance:.0f}" for chance in match_ups(rules, strategy).win.flat]
        assert " ".join(cells) in " ".join(english.labels(strategy))
    assert "differ from the statement's" in english.prose
    assert "contradiction" not in english.prose


def test_the_shown_command_plays_the_control_fight_and_the_screens_show_it(
    english, cli, tmp_path, monkeypatch
):
    _report, rules, duel = map(unescape, re.findall(r'(?s)"command">(.*?)</pre>', english.html))
    monkeypatch.chdir(tmp_path)
    Path("rules.toml").write_text(rules)
    played = cli(*shlex.split(duel)[1:]).out
    *_, rounds, healths = english.rows("series")[0]
    assert english.rows("control")[-1][0] == rounds
    screens = text_of("".join(re.findall(r'(?s)"screen">(.*?)</pre>', english.html)))
    for text in (played, screens):
        assert f"The fight lasted {rounds} rounds." in text
        assert f"Health left: {max(healths.split(' : '), key=float)}." in text
    assert "> 7\nInvalid input." in screens


def test_the_listings_are_the_installed_source(english):
    modules = english.values("data-module")
    assert "games/duel/rules/game.py" in modules
    for module in modules:
        source = (ROOT / "tiltyard" / module).read_text(encoding="utf-8")
        assert text_of(english.part("pre", module)) == source


def test_odd_names_stay_text(english):
    assert not english.tags["script"]
    assert "\x1b" not in english.html
    assert [row[0] for row in english.rows("fighters")] == ["-<script>&\\x1b[2J", ODD_NAMES[1]]
    assert "\u200b_$\\frac{$</svg... (3/2/3)" in english.labels("control")


def test_the_russian_report_has_no_english_and_no_decimal_points(russian):
    assert not re.search(r"\b(the|of|and|is|Health|Figure|Table)\b", russian.prose)
    headings = re.sub(r"\b[1-3]\.\d (?=[А-Я])|Tiltyard [\d.]+", "", russian.prose)
    assert not re.search(r"\d\.\d", headings)
    assert any(re.fullmatch(r"\d,\d+", label) for label in russian.labels("course"))


def test_the_prose_follows_one_build_draws_and_memory(russian):
    for words in ("только один расклад", "такой бой невозможен", "точный расчёт невозможен"):
        assert words in russian.prose
    assert "Ничья" in russian.labels("lengths")
    assert all(cell.startswith("≈") for cell in russian.rows("odds")[0][1:])
    assert not re.search(r"\b(nan|inf)\b", russian.prose)


@pytest.mark.parametrize(
    ("out", "cause"),
    [("nowhere/out.html", "no such file"), (".", "is a folder"), ("new/", "is a folder")],
)
def test_a_bad_place_is_refused_before_the_work(cli, tmp_path, monkeypatch, out, cause):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(command, "make_report", lambda *_: pytest.fail("the work began"))
    ran = cli("lab", "report", "--out", out)
    assert ran.status == 2
    assert cause in ran.err


@pytest.mark.parametrize(
    ("fighters", "rules", "cause"),
    [
        ("4/2/2", "health = 5", "two fighters"),
        ("4/2/2:scholar 2/4/2:human", "health = 5", "unknown name 'human'"),
        ("4/2/2 5/5/5", "health = 5", "add up to 8"),
        ("", "health = 10000", "too large"),
    ],
)
def test_a_refused_report_leaves_the_old_file(cli, file, fighters, rules, cause):
    out = file("old", "out.html")
    ran = cli("lab", "report", *fighters.split(), "--rules", file(rules), "--out", out)
    assert (ran.status, Path(out).read_text()) == (2, "old")
    assert cause in ran.err


def test_a_failed_capture_is_never_shown_as_a_screen(tmp_path):
    with pytest.raises(Refusal, match=r"could not be captured: .*two fighters"):
        _run(str(tmp_path), ["duel", "4/2/2"], [])
