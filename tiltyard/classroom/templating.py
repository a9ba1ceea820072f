"""The template engine, with the report's translations and ways of writing numbers."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from tiltyard.classroom import words
from tiltyard.i18n import language
from tiltyard.i18n.lines import printable


def environment(package: str) -> Environment:
    """Returns the engine for the `templates` folder of this package."""
    engine = Environment(
        loader=PackageLoader(package),
        extensions=["jinja2.ext.i18n"],
        autoescape=True,
        undefined=StrictUndefined,
        lstrip_blocks=True,
    )
    engine.policies["ext.i18n.trimmed"] = True
    engine.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    engine.install_gettext_translations(words.translations(), newstyle=True)  # type: ignore[attr-defined]
    for one in (words.fixed, words.percent, words.plain, words.scientific):
        engine.filters[one.__name__] = one
    engine.filters.update(printable=printable, explain=language.explain)
    engine.globals["language"] = language.current()
    return engine
