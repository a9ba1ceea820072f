import pytest

from tests.support import ROOT, SAMPLES
from tiltyard.classroom.report.title_page import TitlePage, read_title_page

TEXT = 'Вуз: Школа «Знание», 100%\n  student = "Фамилия  И. О."\n\n# note\nГРУППА = [a] = #1\n'


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1251", "utf-16"])
def test_values_are_taken_as_they_are_written(file, encoding):
    assert read_title_page(file(TEXT.replace("\n", "\r\n").encode(encoding))) == TitlePage(
        institution="Школа «Знание», 100%", student="Фамилия И. О.", group="[a] = #1"
    )


def test_the_example_and_the_sample_of_version_1_open():
    assert all(read_title_page(str(SAMPLES / "title-v1.txt")))
    assert read_title_page(str(ROOT / "examples/title.txt")).subject == "Программирование"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("city = A\nstudnet = B", "the nearest valid key is 'student'"),
        ("city = A\nгород = B", "line 2: 'city' is given twice"),
        ("city = A\n\n[DEFAULT]", "line 3: write key = value"),
        ("version = 2\nnew = 1", "format version 2"),
        ("version = ²", "not a format version"),
        ("topic = " + "x" * 301, "at most 300"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(cli, file, tmp_path, text, cause):
    ran = cli("lab", "report", "--out", tmp_path / "a.docx", "--title", file(text, "title.txt"))
    assert ran.status == 2
    assert "title.txt: " in ran.err
    assert cause in ran.err
