"""Small files, as Notepad and Excel save them in Russia and in Western Europe."""

import pytest

from tests.support import process, without
from tiltyard.core.errors import Refusal
from tiltyard.store.files import KIB, read_text

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
RUSSIAN = ["Иванов Пётр", "Ли Ян", "Аня", "Цой", "ПЕТРОВ", "Щукина Е.", "Артём"]
WESTERN = ["José", "Müller", "François", "Zoë", "Åsa Öberg", "Muñoz", "Weiß", "O’Brien"]
FORMS = [
    "name,build\n{0},4/2/2\nBob,2/4/2\n",
    "name;build\n{0};4/2/2\n{0};2/4/2\n{0};2/2/4\n",
    "name,build\r\n" + "Ann Lee,422\r\n" * 50 + "{0},332\r\n",
    "# {0}\nhealth = 12\n",
    'student = "{0}"\ngroup = "A-1"\n',
]


@pytest.mark.parametrize(("names", "code_page"), [(RUSSIAN, "cp1251"), (WESTERN, "cp1252")])
def test_names_are_read_as_they_were_typed(file, names, code_page):
    for text in (form.format(name) for form in FORMS for name in names):
        for encoding in [*UNICODE, code_page]:
            assert read_text(file(text.encode(encoding)), 9 * KIB) == text.replace("\r", "")


@pytest.mark.parametrize(
    "text",
    [
        "группа = ИУ7-21Б\n",
        "Ян,4х2х2\nЛи,2х4х2\n",
        "a\n\x1b[31mЯна\x07,1",
        "ЯаЯаЯаЯа ééééé",
        "李🙂",
    ],
)
def test_untidy_utf_8_is_still_utf_8(file, text):
    for encoding in ("utf-8", "utf-8-sig"):
        assert read_text(file(text.encode(encoding)), KIB) == text


@pytest.mark.parametrize(("data", "cause"), [(b"", "empty"), (bytes(64), "not a text file")])
def test_what_is_no_text_is_refused(file, data, cause):
    with pytest.raises(Refusal, match=cause):
        read_text(file(data), KIB)


def test_only_a_users_file_needs_the_library(file):
    bare = without("charset_normalizer")
    assert process("duel", "4/2/2", "2/4/2", "--rules", "quick", command=bare).returncode == 0
    ran = process("duel", "4/2/2", "2/4/2", "--rules", file("health = 9"), command=bare)
    assert (ran.returncode, b"needs the library charset_normalizer" in ran.stderr) == (2, True)
