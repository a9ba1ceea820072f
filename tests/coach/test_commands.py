import json
import re
import sys

import pexpect
import pytest

from tests.support import played, process, record_of, saved, terminal
from tiltyard.games import GAMES
from tiltyard.session.history.gather import audit
from tiltyard.session.records import replayed

RECKLESS = ("hero", "--rules", "siege", "--seed", 1)


def test_solve_hero(cli, file):
    found = json.loads(cli("lab", "solve", "hero", "--rules", "siege", "--json").out)
    assert found["win"] == pytest.approx(0.696305, abs=1e-6)
    hopeless = ("lab", "solve", "hero", "--rules", file("apple_weight = 0"))
    assert json.loads(cli(*hopeless, "--json").out) == {"win": 0, "turns": None}
    assert "cannot be won" in cli(*hopeless).out


@pytest.mark.parametrize(
    "game", ["hero", "cards --opponent master", "duel 4/2/2:human 2/4/2:perfect --rules quick"]
)
@pytest.mark.usefixtures("shared_solutions")
def test_the_coach_only_adds_its_lines(cli, game):
    plain, coached = (
        cli(*game.split(), "--seed", 3, *flag, typed="1 10 1 2 1").out for flag in ((), ["--coach"])
    )
    assert "Coach:" in coached
    assert "Coach:" not in plain
    assert saved(1).moves == saved(2).moves
    assert (saved(1).coached, saved(2).coached) == (False, True)


@pytest.mark.usefixtures("shared_solutions")
def test_calling_the_coach_later_marks_the_game(cli):
    cli("cards", typed="1 10")
    cli("resume", "--coach")
    assert saved().coached
    assert "unfinished +" in cli("history").out


@pytest.mark.usefixtures("shared_solutions")
def test_a_review_from_the_history_or_a_file(cli, file):
    cli(*RECKLESS, typed="1 " * 50)
    out = cli("review").out
    for part in ("Grade", "decision by decision", "█", "Better: run away", "Luck", "Accuracy: "):
        assert part in out
    from_file = cli("review", file(cli("export", 1).out)).out
    assert from_file.splitlines()[:-1] == out.splitlines()[:-1]


def test_an_unfinished_game_is_not_reviewed(cli):
    assert "no finished game" in cli("review").err
    cli("cards", typed="1 10")
    assert (cli("review", 1).status, cli("review", 1).out) == (2, "")


@pytest.mark.usefixtures("shared_solutions")
def test_a_retry_starts_at_the_mistake_and_is_marked(cli):
    cli(*RECKLESS, typed="1 " * 50)
    number = re.search(r"--retry (\d+)", cli("review").out)[1]
    retried = cli("review", 1, "--retry", number, typed="2").out
    assert "A second try" in retried
    assert "This time you chose “run away”, and that is right." in retried
    first, second = saved(1), saved(2)
    fork = second.retried_at
    assert second.moves[:fork] == first.moves[:fork]
    assert (first.moves[fork], second.moves[fork]) == ("fight", "flee")
    cli("resume", typed="1 " * 99)
    history = cli("history").out
    assert "lost *" in history
    assert re.search(r"Hero and Monsters +0 +1 +0 ", history)
    assert cli("review", 1, "--retry", 999).status == 2


@pytest.mark.usefixtures("shared_solutions")
def test_a_retry_does_not_keep_the_foes_secret_choice(cli):
    cli("duel", "4/2/2:random", "2/4/2:human", "--rules", "quick", "--seed", 1, typed="2 " * 99)
    cli("review", 1, "--retry", 2, typed="4")
    assert saved(2).retried_at == 2


@pytest.mark.usefixtures("shared_solutions")
def test_a_terminal_offers_the_retry(cli):
    cli(*RECKLESS, typed="1 " * 50)
    child = terminal("review")
    child.expect("type its number")
    child.sendline("1")
    child.expect("A second try")
    child.expect("> $")
    child.sendline("2")
    child.expect("> $")
    child.sendeof()
    child.expect(pexpect.EOF)
    assert saved(2).retried_at


@pytest.mark.usefixtures("shared_solutions")
def test_history_shows_accuracy_over_time_and_the_dice(cli, home):
    for answer in "12":
        cli(*RECKLESS, typed=f"{answer} " * 99)
    scores = [re.search(r"Accuracy: (\d+)", cli("review", n).out)[1] for n in (1, 2)]
    out = cli("history").out
    assert re.search(rf"Hero and Monsters +{scores[0]} {scores[1]} ", out)
    turns = sum(move.startswith("meet") for n in (1, 2) for move in saved(n).moves)
    met = sum(saved(n).moves.count("meet monster") for n in (1, 2))
    assert re.search(rf"Hero: monsters +{met} +{turns * 0.75:.1f} ", out)
    (home / "cache/accuracy.json").write_text("[")
    assert cli("history").out == out


@pytest.mark.parametrize("game", ["hero", "duel", "cards"])
def test_the_audit_passes_fair_dice_and_catches_loaded_ones(game):
    records = [record_of(game, seed) for seed in range(40)]
    games = [replayed(GAMES, one._replace(moves=tuple(played(one)[0].moves))) for one in records]

    def worst(counts):
        return max(abs(c.seen - c.expected) / c.variance**0.5 for c in counts.values())

    assert worst(audit(games)) < 3.5
    for one in games:
        one.steps[:] = [
            step._replace(move=one.match.game.legal_moves(step.before)[0]) for step in one.steps
        ]
    assert worst(audit(games)) > 5


def test_without_the_libraries_the_game_goes_on_and_the_coach_says_what_to_install():
    bare = [sys.executable, "-S", "-m", "tiltyard"]
    ran = process("hero", "--coach", "--seed", "3", typed=b"1\n" * 99, command=bare)
    assert (ran.returncode, ran.stdout.endswith(b"Game over\n")) == (0, True)
    assert b"needs the library numpy; to install" in ran.stderr
    assert not saved().coached
    assert b"needs the library numpy" in process("history", command=bare).stdout
