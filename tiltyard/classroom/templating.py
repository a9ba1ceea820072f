"""The template engine, with the report's translations and ways of writing numbers."""

from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from tiltyard.classroom import words
from tiltyard.i18n.lines import printable


def environment(package: str) -> Environment:
    """Returns the engine for the `templates` folder of this package."""
    made: Any = Environment(
        loader=PackageLoader(package),
        extensions=["jinja2.ext.i18n"],
        autoescape=True,
        undefined=StrictUndefined,
        lstrip_blocks=True,
    )
    made.policies["ext.i18n.trimmed"] = True
    made.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    made.install_gettext_translations(words.translations(), newstyle=True)
    formats = (words.fixed, words.percent, words.plain, words.scientific, printable)
    made.filters.update({one.__name__: one for one in formats})
    ready: Environment = made
    return ready
