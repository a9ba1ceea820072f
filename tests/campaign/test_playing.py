import io
import re
from contextlib import suppress
from datetime import UTC, datetime
from unittest.mock import patch

from tests.campaign.support import (
    GAME,
    KNIGHT,
    state_after,
    whole_run,
)
from tests.support import play_out, record_of, saved, terminal
from tiltyard.core.match import Match
from tiltyard.frontends.console.dialogue import Dialogue
from tiltyard.frontends.console.terminal import Terminal
from tiltyard.games import GAMES
from tiltyard.games.campaign.rules.run import score
from tiltyard.games.campaign.solver.bots import at_random, careful
from tiltyard.games.campaign.solver.player import rivals
from tiltyard.games.campaign.text import choices
from tiltyard.session.session import Session
from tiltyard.store.saves import Saves


def test_the_daily_run_is_the_same_for_everyone_and_resumes(cli):
    first, second = (cli("campaign", "--daily", typed="3 3 1 1").out for _ in range(2))
    assert first == second
    assert saved().seed == int(saved().setup["daily"].replace("-", ""))
    assert (
        abs((datetime.fromisoformat(saved().setup["daily"]).date() - datetime.now(UTC).date()).days)
        <= 1
    )
    cli("campaign", "--daily", typed="3 3 q")
    cli("resume", typed="1 1")
    assert saved(3).moves == saved(1).moves


def test_the_history_keeps_the_best_scores(cli):
    runs = [whole_run(seed, bot)[0] for seed, bot in enumerate([careful] * 4 + [at_random] * 2)]
    with Saves() as saves:
        for match in runs:
            saves.add(
                record_of("campaign")._replace(moves=tuple(match.moves)), match.outcome.result
            )
    table = cli("history", "--last", 1).out.partition("Best scores")[2].split("\n\n")[0]
    best = sorted((score(match.state.run) for match in runs), reverse=True)[:3]
    assert [int(row.split()[0]) for row in table.splitlines()[1:]] == best
    assert "one by one" in cli("review", 1).err


def test_a_run_end_to_end_in_a_terminal():
    def answer(text):
        bet = re.search(r"Your bet, from (\d+)", text)
        return bet[1] if bet else re.findall(r"(\d)(?:\. [A-Z][^.]+ — |-[A-Za-z])", text)[-2]

    child = terminal("campaign", "--difficulty", "hard", "--seed", "1", NO_COLOR="1")
    text, status = play_out(child, answer)
    assert status == 0
    assert "Epilogue" in text


def test_a_camp_does_not_part_two_players_of_one_seed():
    def met(*moves):
        match = Match(GAME, 5, {1: rivals})
        for move in ("strength 4", "agility 1", *moves):
            match.play(match.view.legal_moves[0] if move == "fight" else move)
            list(match.advance())
        return match.state.run.slain, match.state.run.stock

    assert met("fight", "camp", "fight", "fight") == met("fight", "fight", "camp", "fight")
    assert met("fight", "fight", "camp", "fight")[1]


def test_a_number_keeps_its_meaning_in_town():
    narrator = GAMES["campaign"].narrator()(GAME, record_of("campaign"))
    town = KNIGHT._replace(stock=("sword", "greatsword", "helm", "kite"))
    before, after = (
        {one.key: one.move for one in narrator.question(GAME.view(state, 0)).options}
        for state in (state_after(town), state_after(town, "buy sword"))
    )
    assert after.items() < before.items()
    assert before.keys() - after.keys() == {"1", "2", "6"}  # bought; and two that are too dear now


def test_the_rules_are_told_on_request_on_either_layout(cli):
    for key in "?,":
        told = cli("campaign", typed=f"{key} 3").out
        assert "Sell your soul — healing is halved" in told
        assert "Invalid" not in told


def test_whatever_would_make_him_too_late_says_so():
    def warned(run):
        return {one.move for one in choices.offers(run) if "too late" in one.terms}

    fork = KNIGHT._replace(phase="road", days=13, lives=30, sighted=("imp", "basilisk"))
    assert warned(fork) == {"fight basilisk", "flee", "camp"}
    assert warned(KNIGHT._replace(days=13)) == {"tourney"}
    assert warned(fork._replace(days=14)) == warned(KNIGHT._replace(days=14)) == set()


def test_a_turn_with_one_move_is_not_asked(capsys):
    three_alike = ("deck 10,10,10", "surprise none", "open 1", "bet 1", "deal RRR", "deal SSS")
    idle = KNIGHT._replace(gold=5, gambled=True, stock=("sword",))
    for state, move in (
        (state_after(KNIGHT, "tavern", *three_alike), "throw R"),
        (state_after(idle), "tourney"),
    ):
        with Saves() as saves, patch("sys.stdin", io.StringIO()), suppress(EOFError):
            session = Session(GAMES["campaign"], record_of("campaign"), saves, print)
            session.match.state = state
            Dialogue(Terminal(), session).run()
        assert session.match.moves[0] == move
    assert re.search("too dear.*No other way", capsys.readouterr().out, re.DOTALL)
