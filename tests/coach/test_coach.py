from functools import cache
from random import Random
from statistics import mean, stdev

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scripts.calibrate import following, for_ten_rounds, reviewed_game
from tests.support import advisor_of, after, game_of, played, record_of, whim
from tiltyard.core.game import CHANCE
from tiltyard.core.match import Match
from tiltyard.games import GAMES
from tiltyard.games.cards.rules.deck import in_order
from tiltyard.games.cards.solver.player import master
from tiltyard.games.hero.rules.game import HeroState
from tiltyard.games.hero.rules.parameters import Monster
from tiltyard.i18n import language
from tiltyard.i18n.layout import laid_out
from tiltyard.session.coach.advice_text import advice_lines
from tiltyard.session.coach.review import review
from tiltyard.session.coach.review_text import explained, review_lines
from tiltyard.session.coaching import Coach

RECORDS = {
    "classic": record_of("hero"),
    "siege": record_of("hero", preset="siege"),
    "duel": record_of("duel", preset="quick"),
    "cards": record_of("cards", deck=(14, 9, 7)),
}
each_game = pytest.mark.parametrize("kind", RECORDS)
seeds = st.integers(0, 10**6)


@cache
def table(kind):
    game = game_of(RECORDS[kind])
    return game, Coach(GAMES[RECORDS[kind].game], game)


def perfect_review(kind, seed):
    game, coach = table(kind)
    player = following(coach.advisor)
    players = [for_ten_rounds(player), master] if kind == "cards" else [player] * game.seats
    return reviewed_game(game, coach.advisor, players, seed)


def whimsical_review(kind, seed, seat=0):
    match, steps = played(RECORDS[kind]._replace(seed=seed))
    return match, review(table(kind)[1].advisor, match.game, steps, match.state, seat)


@each_game
@given(seed=seeds)
def test_start_errors_and_luck_add_up_to_the_result(kind, seed):
    for seat in range(table(kind)[0].seats):
        match, found = whimsical_review(kind, seed, seat)
        total = found.start - found.own_errors + found.foe_errors + found.luck
        total += found.guesses - found.predictability
        assert total == pytest.approx(found.result, abs=1e-9)
        assert min(found.own_errors, found.foe_errors) >= 0
        if found.measure == "chance":
            assert found.result == (match.outcome.result == ("loss" if seat else "win"))


@pytest.mark.parametrize("kind", ["classic", "siege", "duel"])
@pytest.mark.thorough
def test_luck_averages_out_even_for_a_bad_player(kind):
    """So errors are charged in full: none of them hides in the luck."""
    reviews = [whimsical_review(kind, seed, int(kind == "duel"))[1] for seed in range(150)]
    luck = [found.luck + found.guesses - found.predictability for found in reviews]
    noise = 3.5 * stdev(luck) / 150**0.5
    assert abs(mean(luck)) < noise < mean(one.own_errors + one.foe_errors for one in reviews) / 2


@each_game
@settings(max_examples=25)
@given(seed=seeds)
def test_perfect_play_is_never_a_mistake(kind, seed):
    found = perfect_review(kind, seed)
    assert (found.own_errors, found.foe_errors) == (0, 0)
    if not found.habit:  # Now and then, a mix happens to look like a habit.
        assert {decision.grade for decision in found.decisions} <= {"best"}
        assert (found.accuracy or 100) == 100


def test_the_starting_worth_is_the_solved_one():
    assert perfect_review("siege", 1).start == pytest.approx(0.696305, abs=1e-6)
    assert perfect_review("classic", 1).start == pytest.approx(-44.9030, abs=1e-4)
    assert perfect_review("cards", 1).start == 0


@given(seed=seeds)
def test_advice_does_not_change_with_hidden_cards(seed):
    game, coach = table("cards")
    rng = Random(seed)
    for step in played(RECORDS["cards"]._replace(seed=seed))[1]:
        if step.mover == 0:
            mine, his = step.before.hands
            other = step.before._replace(
                hands=(mine, in_order("".join(rng.choices("RPS", k=len(his)))))
            )
            assert coach.advice(game.view(other, 0)) == coach.advice(game.view(step.before, 0))


def test_advice_and_grades_do_not_change_with_a_pending_move():
    game, coach = table("duel")
    matches = [after(game, move)[0] for move in ("strike", "half", "block", "rest")]
    assert len({str(coach.advice(match.view)) for match in matches}) == 1
    options = coach.advisor.advise(game.view(game.start(), 0)).options
    worst, costs = max(options, key=lambda move: options[move].cost), set()
    for answer in ("block", "rest"):
        match = Match(game)
        steps = list(match.replay([worst, answer]))
        costs.add(review(coach.advisor, game, steps, match.state, 0).decisions[0].cost)
    assert len(costs) == 1
    assert costs != {0}


def test_the_reason_is_built_from_the_position():
    _game, coach = table("siege")
    position = HeroState(31, 30, 3, turn=22, phase="fight?", monster=Monster(10, 27))
    reason = "This monster costs 27 of your 31 lives, and 38 turns leave time for cheaper ones."
    assert advice_lines(coach.advice(position))[-1].text == f"Better to run away. {reason}"


def test_apples_are_no_reason_where_there_are_none():
    game = game_of(record_of("hero", apple_weight=0, lives=100))
    coach = Coach(GAMES["hero"], game)
    for claw, reason in ((5, "will pay for the other kills"), (30, "with no apples")):
        position = HeroState(100, 30, 0, turn=1, phase="fight?", monster=Monster(10, claw))
        assert reason in advice_lines(coach.advice(position))[-1].text


def blundering(advisor, count):
    """Follows the coach, but for the first few chances to lose about 20 points."""
    made = []

    def player(view, _rng):
        advice = advisor.advise(view)
        worst = advice.next_best
        if len(made) < count and 0.15 <= advice.options[worst].cost <= 0.35:
            made.append(worst)
            return worst
        return advice.best

    return player


def test_obvious_decisions_do_not_hide_blunders():
    game, coach = table("siege")
    games = [
        reviewed_game(game, coach.advisor, [blundering(coach.advisor, 3)], n) for n in range(150)
    ]
    scores = [one.accuracy for one in games if one.own_errors >= 0.6]
    assert len(scores) > 10
    assert max(scores) < 50


def test_a_mix_is_shown():
    game, coach = table("duel")
    text = " ".join(line.text for line in advice_lines(coach.advice(game.view(game.start(), 0))))
    assert text.count("play it") > 1
    assert "Mix your moves" in text


@pytest.mark.parametrize(
    ("moves", "risk"),
    [
        (("super",), "a 50% chance of ruin, with a debt of $1,000,000"),
        (
            ("round", "surprise none", "open 5"),
            "all 120 is a 50% chance of ruin and a debt of $120,000",
        ),
    ],
)
def test_the_plain_risk_of_a_bet(moves, risk):
    game, coach = table("cards")
    assert risk in advice_lines(coach.advice(after(game, *moves)[0].view))[-1].text


def test_a_favourite_move_is_called_predictable():
    game = game_of(record_of("duel", health=70))
    advisor = advisor_of("duel", game)

    def habits(player):
        players = [player, following(advisor)]
        return sum(bool(reviewed_game(game, advisor, players, seed).habit) for seed in range(10))

    assert habits(lambda view, _rng: advisor.advise(view).best) >= 8
    assert habits(following(advisor)) <= 1


@each_game
@pytest.mark.parametrize("locale", language.LANGUAGES)
def test_every_position_can_be_advised_and_every_decision_explained(kind, locale):
    language.use(locale)
    game, coach = table(kind)
    for seed in range(12):
        match = Match(game, seed)
        match.computers = dict.fromkeys(
            range(game.seats), lambda _, r, m=match: whim(game, m.state, r)
        )
        steps = list(match.advance())
        found = review(coach.advisor, game, steps, match.state, 0)
        lines = [*laid_out(review_lines(coach.explainer, found), 80)]
        lines += [line for one in found.decisions for line in explained(coach.explainer, one)]
        for step in steps:
            if step.mover not in (CHANCE, 1):
                lines += advice_lines(coach.advice(game.view(step.before, 0)))
        assert "{" not in str(lines)
        assert "nan" not in str(lines).replace("Skill and", "")
