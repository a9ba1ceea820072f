"""The file that fills in the title page: a `key = value` on each line, with no quotes needed."""

import re
from typing import NamedTuple

from tiltyard.core.errors import Refusal, excerpt
from tiltyard.core.names import unknown_key
from tiltyard.i18n.lines import printable
from tiltyard.session.libraries import needing_libraries
from tiltyard.store.files import KIB, at_line, blamed_on, check_written_version, read_text

VERSION = 1
MAX_BYTES = 8 * KIB
MAX_LENGTH = 300  # A longer value would push the title page onto a second page.


class TitlePage(NamedTuple):
    """What is left empty becomes a line to fill in by hand, or takes its usual words."""

    institution: str = ""
    department: str = ""
    subject: str = ""
    topic: str = ""
    student: str = ""
    group: str = ""
    supervisor: str = ""
    city: str = ""
    year: str = ""


_RUSSIAN = "вуз кафедра дисциплина тема студент группа руководитель город год версия"
_KEYS = {key: key for key in (*TitlePage._fields, "version")}
_KEYS |= dict(zip(_RUSSIAN.split(), _KEYS, strict=True))


def read_title_page(path: str) -> TitlePage:
    with needing_libraries(), blamed_on(path):
        written = _parsed(read_text(path, MAX_BYTES))
        check_written_version(written.pop("version", ""), VERSION)
        for key, value in written.items():
            if key not in _KEYS:
                raise unknown_key(key, _KEYS)
            if len(value) > MAX_LENGTH:
                raise Refusal(
                    "{key} can have at most {limit} characters", key=key, limit=MAX_LENGTH
                )
        return TitlePage(**{key: _as_text(value) for key, value in written.items()})


def _parsed(text: str) -> dict[str, str]:
    """Returns each value under its key, in English if the key is a known one."""
    written: dict[str, str] = {}
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if not line or line.startswith(("#", ";")):
            continue
        if not (found := re.fullmatch(r"([^=:]+)[=:](.*)", line)):
            raise at_line(number, Refusal("write key = value"))
        key = _KEYS.get(found[1].strip().lower(), found[1].strip())
        if key in written:
            raise at_line(number, Refusal("'{key}' is given twice", key=excerpt(key)))
        written[key] = found[2].strip()
    return written


def _as_text(value: str) -> str:
    """Quotes around the whole value are dropped, as the user may write them out of habit."""
    return printable(re.sub(r'^"([^"]*)"$', r"\1", " ".join(value.split())))
