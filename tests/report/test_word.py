"""The report as a Word document: its structure, and its pages if LibreOffice is installed."""

import re
import shutil
import subprocess

import docx
import pytest

from tests.report.support import written
from tests.support import ROOT

NAME = "<w:p>&\x07\uffff"


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    folder = tmp_path_factory.mktemp("word")
    (folder / "title.txt").write_text(f"студент = {NAME}\nгод = 2031", encoding="utf-8")
    options = ("--lang", "ru", "--title", str(folder / "title.txt"), f"{NAME}=1/2/1", "2/1/1")
    return written(folder / "Отчёт.DOCX", {"health": 3, "points": 4}, *options)


@pytest.fixture(scope="module")
def word(path):
    return docx.Document(path)


def texts(word, style):
    return [one.text for one in word.paragraphs if one._p.style == style]


def codes(word, kind):
    every = (code.split() for code in word.element.xpath("//w:instrText/text()"))
    return [code[1:] for code in every if code[0] == kind]


def test_the_page_and_the_type_follow_gost(word):
    page, normal = word.sections[0], word.styles["Normal"]
    sizes = (page.page_width, page.page_height, page.left_margin, page.right_margin)
    sizes += (page.top_margin, page.bottom_margin)
    assert [round(one.mm) for one in sizes] == [210, 297, 30, 15, 20, 20]
    shape = normal.paragraph_format
    assert (normal.font.name, normal.font.size.pt) == ("Times New Roman", 14)
    assert (shape.line_spacing, round(shape.first_line_indent.cm, 2)) == (1.5, 1.25)
    assert texts(word, "TOCHeading") == ["РЕФЕРАТ", "СОДЕРЖАНИЕ"]
    assert texts(word, "Heading1")[-3:] == [
        "ЗАКЛЮЧЕНИЕ",
        "СПИСОК ИСПОЛЬЗОВАННЫХ ИСТОЧНИКОВ",
        "ПРИЛОЖЕНИЕ А\nЭкранные формы и программный код",
    ]
    assert "Рисунок А.1 — Создание бойца" in texts(word, "Caption")
    assert set(word.element.xpath("//w:pStyle/@w:val")) <= {one.style_id for one in word.styles}


def test_numbers_are_fields_and_every_reference_has_its_bookmark(word):
    marks = word.element.xpath("//w:bookmarkStart/@w:name")
    assert len(marks) == len(set(marks))
    assert {code[0] for code in codes(word, "REF") + codes(word, "PAGEREF")} <= set(marks)
    headings = texts(word, "Heading1") + texts(word, "Heading2")
    assert (len(codes(word, "TOC")), len(codes(word, "PAGEREF"))) == (1, len(headings))
    series = [code[0] for code in codes(word, "SEQ")]
    assert series.count("Таблица") == len(word.tables) > 10
    assert series.count("Рисунок") == len(word.inline_shapes) == 12


def test_tables_formulas_and_listings_are_editable(word):
    fighters = next(one for one in word.tables if one.cell(0, 0).text == "Имя")
    assert [cell.text for cell in fighters.rows[1].cells[:3]] == ["<w:p>&\\x07\\uffff", "1", "2"]
    assert len(word.element.xpath("//m:oMath")) == 4
    assert "".join(word.element.xpath("//m:f/m:den//m:t/text()")) == "n+z2"
    source = (ROOT / "tiltyard/games/duel/rules/game.py").read_text(encoding="utf-8")
    assert source in "\n".join(texts(word, "Listing"))


def test_the_title_page_is_filled_in(word):
    assert texts(word, "Signature")[0] == "Студент: <w:p>&\\x07\\uffff"
    assert texts(word, "Signature")[1].endswith("___\nгруппа")
    assert word.sections[0].first_page_footer.paragraphs[0].text == "2031"


@pytest.mark.skipif(
    not (shutil.which("soffice") and shutil.which("pdftotext")), reason="needs LibreOffice, Poppler"
)
@pytest.mark.thorough
def test_the_contents_have_the_right_page_numbers(path):
    profile = f"-env:UserInstallation={(path.parent / 'office').as_uri()}"
    subprocess.run(["soffice", profile, "--convert-to", "pdf", path], cwd=path.parent, check=True)
    text = subprocess.check_output(["pdftotext", "-layout", path.with_suffix(".pdf"), "-"]).decode()
    pages = text.split("\f")[:-1]
    entries = re.findall(r"(?m)^ *(.+?) ?\.{3,} ?(\d+)$", pages[2])
    assert len(entries) > 25
    for title, number in entries:
        assert " ".join(title.split()) in " ".join(pages[int(number) - 1].split())
    assert re.search(rf"Отчёт {len(pages)}\sс\.", pages[1])
