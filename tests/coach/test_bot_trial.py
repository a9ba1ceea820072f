"""The Workshop's trial, without a browser."""

import pytest

from tiltyard.core.progress import unwatched
from tiltyard.games import GAMES
from tiltyard.games.duel.pages import trial
from tiltyard.games.duel.rules.fighters import Fighter, to_setup
from tiltyard.games.duel.rules.parameters import Build
from tiltyard.games.duel.rules.presets import PRESETS
from tiltyard.games.duel.solver import bot_trial, countdown
from tiltyard.session.pages.navigator import Navigator
from tiltyard.session.screen import Choose
from tiltyard.store.settings import Settings


@pytest.mark.parametrize("rounds", [3, 200])
def test_a_trial_solves_no_last_rounds_and_its_fights_can_be_reviewed(monkeypatch, file, rounds):
    for module in (bot_trial, trial):
        monkeypatch.setattr(module, "MAX_ROUNDS", rounds)
    monkeypatch.setattr(bot_trial, "FIGHTS", 1)
    bot = file("def bot(view): return 'rest'", "b.py") + ":bot"
    setup = to_setup([Fighter(Build(3, 3, 2))] * 2)
    record = GAMES["duel"].new_record(PRESETS["quick"], (bot, "human"), setup=setup)
    with monkeypatch.context() as patch:
        patch.setattr(countdown, "count_down_row", None)
        found = trial.trial_work(GAMES["duel"], record)(unwatched)
    assert set(found.tally("perfect")) == {"draw" if rounds == 3 else "loss"}
    shell = Navigator(GAMES, Settings(), lambda refusal: pytest.fail(str(refusal)))
    shell.handle(lambda one: one.open(trial.TrialPage(one, record, found)))
    shell.handle(Choose("enter"))
    assert shell.pages[-1].screen().title.startswith("Review")
    shell.shut_down()
