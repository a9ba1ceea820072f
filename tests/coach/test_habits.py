"""A mix is told from a habit, and the foe's choices from luck."""

from functools import cache
from statistics import mean, stdev

import pytest

from scripts.calibrate import following, for_ten_rounds, reviewed_game
from tests.support import advisor_of, game_of, record_of
from tiltyard.games.duel.rules.game import Duel
from tiltyard.games.duel.rules.parameters import Build, DuelRules

each_game = pytest.mark.parametrize("name", ["duel", "cards"])


@cache
def table(name):
    duel = Duel(DuelRules(health=12), (Build(3, 3, 2),) * 2)
    game = duel if name == "duel" else game_of(record_of("cards", deck=(14, 9, 7)))
    return game, advisor_of(name, game)


def reviews(name, favourite, count):
    """The player makes his favourite move whenever the mix has it, and mixes otherwise."""
    game, advisor = table(name)
    mixing = following(advisor)

    def player(view, rng):
        option = advisor.advise(view).options.get(favourite)
        return favourite if option and option.share else mixing(view, rng)

    seats = [for_ten_rounds(player) if name == "cards" else player, mixing]
    return [reviewed_game(game, advisor, seats, seed) for seed in range(count)]


@each_game
def test_a_true_mix_scores_about_100_and_its_luck_averages_zero(name):
    found = reviews(name, None, 100)
    assert mean(one.accuracy for one in found if one.accuracy is not None) > 97
    for part in ([one.luck for one in found], [one.guesses - one.predictability for one in found]):
        assert abs(mean(part)) < 3 * stdev(part) / 100**0.5


@each_game
def test_one_move_of_the_mix_repeated_scores_low(name):
    found = reviews(name, "rest" if name == "duel" else "throw R", 20)
    assert {one.own_errors for one in found} == {0}
    assert mean(one.accuracy for one in found) < 35


@pytest.mark.parametrize("fighters", ["3/3/2:human 5/1/2:berserker", "4/3/1:human 4/2/2:scholar"])
@pytest.mark.usefixtures("shared_solutions")
def test_resting_to_death_is_not_bad_luck(cli, fighters):
    cli("duel", *fighters.split(), "--rules", "quick", "--seed", 1, typed="4 " * 99)
    rows = [line.split() for line in cli("review").out.splitlines()]
    figures = {" ".join(row[:-1]): row[-1] for row in rows if row}
    assert float(figures["Your predictability"].rstrip("%")) < -10
    assert abs(float(figures["Luck"].rstrip("%"))) < 0.5
    [score] = (int(row[1]) for row in rows if row[:1] == ["Accuracy:"])
    assert score < 30
    assert f" {score} " in cli("history").out
