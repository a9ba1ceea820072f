"""The manual names only what exists, and its rules tables are the code's."""

import json
import re

import pytest

from tests.support import ROOT
from tiltyard.games import GAMES

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose(page):
    """The page without its code blocks, where a # starts no heading."""
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def documented_keys(game):
    """Key, Russian key, default and limits, from each row of the game's table."""
    section = prose(ROOT / "docs/formats.md").partition(f"### {game.title()} keys\n")[2]
    return re.findall(r"(?m)^\| `(\w+)` \| `(\w+)` \| `(.+?)` \| (.+?) \|", section.split("\n#")[0])


@each_page
def test_every_relative_link_leads_somewhere(page):
    for link in re.findall(r"\]\((?!\w+:)([^)]+)\)", prose(page)):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


@each_page
def test_every_test_that_is_named_exists(page):
    for path, name in re.findall(r"([\w/]+\.py)::(\w+)", page.read_text(encoding="utf-8")):
        assert f"\ndef {name}(" in (ROOT / path).read_text(encoding="utf-8"), f"{path}::{name}"


@pytest.mark.parametrize("name", ["README", "docs/student", "docs/teacher"])
def test_a_russian_page_has_its_twins_outline_and_links(name):
    def outline(page):
        links = re.findall(r"\]\(([^)#]+)", prose(page))
        marks = re.findall(r"(?m)^(#+ |\||```|- )", page.read_text(encoding="utf-8"))
        return marks, {re.sub(r"\.(en|ru)\.", ".", link) for link in links}

    assert outline(ROOT / f"{name}.ru.md") == outline(ROOT / f"{name}.md")


@pytest.mark.parametrize("game", ["hero", "duel", "cards"])
def test_the_rules_table_gives_every_key_with_its_default_and_limits(game):
    rules = GAMES[game].game().presets["classic"]
    defaults = rules.values()
    assert documented_keys(game) == [
        (
            key,
            russian,
            json.dumps(defaults[key]),
            "true or false" if isinstance(defaults[key], bool) else f"{low:,} to {high:,}",
        )
        for key, (low, high, russian) in rules.limits().items()
    ]
