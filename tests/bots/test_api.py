import re

import pytest

from tests.support import ROOT
from tiltyard import api


@pytest.mark.parametrize("page", ["api.md", "environments.md"])
def test_the_examples_in_the_docs_run(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)
    assert blocks
    exec("\n".join(blocks), {})


def test_the_docs_name_everything_that_is_offered():
    page = (ROOT / "docs/api.md").read_text()
    assert [name for name in api.__all__ if f"`{name}" not in page] == []


def test_a_function_that_fails_forfeits_or_raises():
    played = api.play("duel", lambda view: "kick", "random")
    assert (played.result, played.moves) == ("loss", ("forfeit",))
    assert "'kick'" in played.forfeit
    with pytest.raises(api.Forfeit, match="ZeroDivisionError"):
        api.odds(api.positional(lambda view: 1 / 0), "random")


def test_a_bot_sees_the_past_from_its_own_side():
    views = []
    played = api.play("duel", "berserker", lambda view: views.append(view) or "rest", rules="quick")
    assert played.result == "win"
    assert views[1].history == (("rest", "strike"),)
    assert (views[1].round, views[1].me.health, views[1].foe.stamina) == (2, 8, 1)
