"""Keep the translations in step with the source: python -m scripts.catalogues

Adds new messages to each .po file, drops those no longer used, and compiles the .mo files.
The .mo files are committed, so that a bare clone speaks Russian.
"""

import io
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).resolve().parent.parent / "tiltyard"
RUSSIAN = PACKAGE / "i18n/locale/ru/LC_MESSAGES"
_WORDS = PACKAGE / "classroom/words.py"
DOMAINS = ("tiltyard", "report")  # The games start faster for not loading the report's prose.
_ERRORS = dict.fromkeys(("Refusal", "BadRule", "Forfeit", "IllegalMove", "MalformedMove"))
_KEYWORDS = {**DEFAULT_KEYWORDS, **_ERRORS}
_EXTRACTORS = {".py": "python", ".html": "jinja2.ext:babel_extract"}
_OPTIONS = {
    "trimmed": "true",
    "newstyle_gettext": "true",
    "silent": "false",
}  # These match classroom/templating.py.

MessageId = str | tuple[str, ...]


def domain_of(path: Path) -> str:
    """The report's catalogue serves the classroom's templates, and modules that take its `_`."""
    is_template = path.suffix == ".html" and path.is_relative_to(PACKAGE / "classroom")
    takes_words = "from tiltyard.classroom.words import _" in path.read_text(encoding="utf-8")
    return "report" if is_template or takes_words or path == _WORDS else "tiltyard"


def messages_in_source(domain: str) -> Iterator[tuple[MessageId, str | None]]:
    """Each message, with its context."""
    for path in [*sorted(PACKAGE.rglob("*")), Path(__file__).with_name("argparse_words.py")]:
        if path.suffix in _EXTRACTORS and domain_of(path) == domain:
            found = extract_from_file(_EXTRACTORS[path.suffix], path, _KEYWORDS, options=_OPTIONS)
            for _line, message, _comments, context in found:
                yield message, context


def read_catalogue(domain: str) -> Catalog:
    with (RUSSIAN / f"{domain}.po").open("rb") as file:
        return read_po(file, locale="ru")


def compiled(catalogue: Catalog) -> bytes:
    data = io.BytesIO()
    write_mo(data, catalogue)
    return data.getvalue()


def refreshed(domain: str) -> Catalog:
    old, new = read_catalogue(domain), read_catalogue(domain)
    for message in list(new)[1:]:
        new.delete(message.id, message.context)
    for message_id, context in messages_in_source(domain):
        known = old.get(message_id, context)
        translation = known.string if known and known.id == message_id else None
        added = new.add(message_id, translation, context=context)
        added.flags.clear()  # Babel takes "50% of" for a printf field.
    return new


def write_catalogue(domain: str, catalogue: Catalog) -> None:
    with (RUSSIAN / f"{domain}.po").open("wb") as file:
        write_po(file, catalogue, width=100)
    (RUSSIAN / f"{domain}.mo").write_bytes(compiled(read_catalogue(domain)))


if __name__ == "__main__":
    for name in DOMAINS:
        write_catalogue(name, refreshed(name))
