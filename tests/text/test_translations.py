import gettext
import io
import re

import pytest

from scripts.catalogues import DOMAINS, RUSSIAN, compiled, messages_in_source, read_catalogue
from tiltyard.cli.main import commands
from tiltyard.games import GAMES
from tiltyard.games.cards.rules.parameters import CardsRules
from tiltyard.games.cards.text.words import chips
from tiltyard.games.duel.text.words import rounds
from tiltyard.games.hero.text.narrator import lives, with_lives
from tiltyard.i18n import language
from tiltyard.i18n.numbers import from_units

ADVICE = "run python -m scripts.catalogues, translate what it adds, and run it again"
each_domain = pytest.mark.parametrize("domain", DOMAINS)


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def fields(text):
    return set(re.findall(r"\{[^}]*\}|%\(\w+\)\w", text))


@each_domain
def test_no_message_is_missing_or_stale(domain):
    in_catalogue = {
        (message.id, message.context) for message in read_catalogue(domain) if message.id
    }
    assert set(messages_in_source(domain)) == in_catalogue, ADVICE


@each_domain
def test_every_message_is_translated_with_its_fields(domain):
    for message in list(read_catalogue(domain))[1:]:
        assert not message.fuzzy
        assert len(forms(message.string)) == (3 if message.pluralizable else 1)
        for form in forms(message.string):
            assert form, message.id
            assert fields(form) == fields(forms(message.id)[-1]), message.id


@each_domain
def test_the_compiled_catalogue_is_fresh(domain):
    def messages(data):
        found = gettext.GNUTranslations(io.BytesIO(data))._catalog
        return {
            key: text for key, text in found.items() if key
        }  # The header names Babel's version.

    on_disk = (RUSSIAN / f"{domain}.mo").read_bytes()
    assert messages(on_disk) == messages(compiled(read_catalogue(domain))), ADVICE


@pytest.mark.parametrize(
    ("count", "expected"),
    [
        (1, "1 жизнь; с 1 жизнью; 1 раунд; 1 фишка (1 000 $)"),
        (2, "2 жизни; с 2 жизнями; 2 раунда; 2 фишки (2 000 $)"),
        (5, "5 жизней; с 5 жизнями; 5 раундов; 5 фишек (5 000 $)"),
        (11, "11 жизней; с 11 жизнями; 11 раундов; 11 фишек (11 000 $)"),
        (21, "21 жизнь; с 21 жизнью; 21 раунд; 21 фишка (21 000 $)"),
        (111, "111 жизней; со 111 жизнями; 111 раундов; 111 фишек (111 000 $)"),
    ],
)
def test_russian_plurals_and_cases(count, expected):
    language.use("ru")
    phrases = (lives(count), with_lives(count), rounds(count), chips(CardsRules(), count))
    assert "; ".join(phrases) == expected


def test_a_half_is_written_as_each_language_does():
    assert from_units(50) == "0.5"
    language.use("ru")
    assert (from_units(50), from_units(1000)) == ("0,5", "10")


@pytest.mark.parametrize(
    "command",
    [
        "",
        *commands(),
        *(
            f"lab solve {name}" if command == "solve" else f"lab {command}"
            for name, spec in GAMES.items()
            for command in spec.lab_commands()
        ),
        *(f"lab {command}" for command in ("solve", "tournament", "report")),
    ],
)
def test_help_is_wholly_russian(cli, command):
    out = cli(*command.split(), "--help", "--lang", "ru").out
    assert out.startswith("использование: tiltyard")
    assert not re.search(r"\b(the|and|options|default|usage)\b", out)


def test_the_locale_chooses_the_language_unless_told(cli, monkeypatch):
    monkeypatch.setenv("LANG", "ru_RU.UTF-8")
    assert "Игр пока нет" in cli("history").out
    assert "No games yet" in cli("history", "--lang=EN").out
