"""The history replays each game once, and its cache can never mislead it."""

import pytest

from tests.support import played, record_of
from tiltyard.core.match import Match
from tiltyard.games import GAMES
from tiltyard.session.history.gather import gather
from tiltyard.store.saves import Saves

pytestmark = pytest.mark.usefixtures("shared_solutions")


def add_runs(seeds):
    """Saves whole campaigns, and returns their scores."""
    scores = []
    with Saves() as saves:
        for seed in seeds:
            record = record_of("campaign", seed)
            match, _steps = played(record)
            saves.add(record._replace(moves=tuple(match.moves)), match.outcome.result)
            scores.append(match.game.score(match.state))
    return scores


def best():
    return [score for score, _game in gather(GAMES, 2).best_runs]


def test_only_new_games_are_replayed(monkeypatch):
    scores = add_runs(range(8))
    assert best() == sorted(scores, reverse=True)[:3]
    scores += add_runs([8])
    replays, replay = [], Match.replay
    monkeypatch.setattr(Match, "replay", lambda *given: replays.append(1) or replay(*given))
    assert best() == best() == sorted(scores, reverse=True)[:3]
    assert len(replays) == 2  # The new game is replayed for its score and for its dice.


def test_another_file_of_games_has_its_own_best_scores(home):
    add_runs(range(4))
    old = best()
    (home / "games.sqlite3").unlink()
    assert best() == []
    new = sorted(add_runs(range(10, 14)), reverse=True)[:3]
    assert best() == new != old


@pytest.mark.parametrize(
    "spoil",
    [lambda data: b"[" * 10**5, lambda data: data.replace(b"0", b"7"), lambda data: b"\xff"],
)
def test_a_damaged_cache_changes_nothing(cli, home, spoil):
    add_runs(range(2))
    cli("hero", "--seed", 3, typed="1 " * 50)
    sound = cli("history")
    paths = list(home.glob("cache/*.json"))
    assert {path.stem for path in paths} == {"accuracy-3", "dice", "top-campaign", "top-saga"}
    for path in paths:
        path.write_bytes(spoil(path.read_bytes()))
    assert cli("history") == sound
