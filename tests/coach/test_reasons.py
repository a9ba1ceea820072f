"""Each figure in a reason is worked out again, by playing the game's own moves."""

import re
from functools import cache
from itertools import combinations_with_replacement

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import after, game_of, played, record_of
from tiltyard.games import GAMES
from tiltyard.games.cards.rules.deck import compare
from tiltyard.games.duel.rules.game import DuelState
from tiltyard.games.hero.rules.game import HeroState
from tiltyard.games.hero.rules.parameters import Monster
from tiltyard.session.coaching import Coach

RECORDS = {
    "quick": record_of("duel", preset="quick"),
    "fair": record_of("duel", preset="fair"),
    "odd": record_of("duel", health=6, clash_chance=0.1, strike_miss=0.3, block_riposte=0.5),
    "cards": record_of("cards", deck=(14, 9, 7)),
    "siege": record_of("hero", preset="siege"),
}
MOVES = {"half strike": "half", "strike": "strike", "block": "block", "rest": "rest"}
ANSWERS = {
    "strikes at half strength": "half",
    "strikes": "strike",
    "blocks": "block",
    "rests": "rest",
}
CLAIM = re.compile(
    rf"(?P<move>{'|'.join(MOVES)}) "
    rf"(?:pays|is (?:better than|barely better than|as good as) (?P<other>{'|'.join(MOVES)}))"
    rf".*? if he (?P<answer>{'|'.join(ANSWERS)})(?: \(<?(?P<share>\d+)%\))?: (?P<gain>.+?)\.(?!\d)"
)
CARDS = {"rock": "R", "paper": "P", "scissors": "S"}
seeds = st.integers(0, 10**6)


@cache
def coach_of(kind):
    return Coach(GAMES[RECORDS[kind].game], game_of(RECORDS[kind]))


def advised(kind, seed):
    """The first seat's real choices in a game of whims."""
    match, steps = played(RECORDS[kind]._replace(seed=seed))
    for step in steps[:150]:
        if step.mover == 0 and len(match.game.choices(step.before)) > 1:
            view, coach = match.game.view(step.before, 0), coach_of(kind)
            advice = coach.advisor.advise(view)
            yield match.game, step.before, advice, coach.explainer.why(view, advice).lower()


def effect(game, state, move, answer):
    chosen = game.apply(game.apply(state, move)[0], answer)[0]
    weights = game.chances(chosen) if chosen.chosen else {None: 1}
    ends = [(game.apply(chosen, one)[0] if one else chosen, weights[one]) for one in weights]

    def mean(figure):
        return sum(figure(end) * weight for end, weight in ends) / sum(weights.values()) / 100

    return {
        "deal": mean(lambda end: state.health[1] - end.health[1]),
        "take": mean(lambda end: state.health[0] - end.health[0]),
        "finish": 1e4 * mean(lambda end: not end.health[1]),
        "falling": 1e4 * mean(lambda end: not end.health[0]),
        "stamina": mean(lambda end: end.stamina[0]),
    }


@pytest.mark.parametrize("kind", ["quick", "fair", "odd"])
@settings(max_examples=25)
@given(seed=seeds)
def test_a_duels_reason_is_what_separates_the_moves(kind, seed):
    for game, state, advice, reason in advised(kind, seed):
        worths = [one.worth for one in advice.options.values()]
        assert ("as good as won" in reason) == (max(worths) >= 0.9995)
        shown = coach_of(kind).advice(game.view(state, 0))
        assert ("as good as lost" in shown.reason) == (max(worths) < 0.0005)
        claims = list(CLAIM.finditer(reason))
        assert claims or "come to the same" in reason
        for claim, pair in zip(claims, (1, -1), strict=False):
            move, other = (advice.best, advice.next_best)[::pair]
            assert (MOVES[claim["move"]], MOVES.get(claim["other"], other)) == (move, other)
            answer = ANSWERS[claim["answer"]]
            leads = {
                one: advice.foe_mix[one] * (worth - advice.payoffs[other][one])
                for one, worth in advice.payoffs[move].items()
            }
            assert leads[answer] >= max(leads.values()) - 1e-9
            assert advice.payoffs[move][answer] > advice.payoffs[other][answer]
            assert abs(int(claim["share"] or 0) - 100 * advice.foe_mix[answer]) <= 1
            ours, theirs = (effect(game, state, one, answer) for one in (move, other))
            gain = claim["gain"]
            if told := re.search(
                r"(deal|take|stamina|finish|falling)\D+(.+?)%? instead of ([^%]+)", gain
            ):
                what, *figures = told.groups()
                near = pytest.approx([ours[what], theirs[what]], abs=0.51 if "%" in gain else 0.006)
                assert list(map(float, figures)) == near
                assert (ours[what] < theirs[what]) == (what in ("take", "falling"))
            elif gain == "you finish him":
                assert ours["finish"] == 100 > theirs["finish"]
            elif gain == "you survive":
                assert (ours["falling"], theirs["falling"]) == (0, 100)
            else:  # No figure of this round is better.
                assert ours["deal"] <= theirs["deal"] + 0.006
                assert ours["take"] >= theirs["take"] - 0.006
                assert ours["stamina"] <= theirs["stamina"]


@settings(max_examples=25)
@given(seed=seeds)
def test_a_throws_reason_is_the_larger_part_of_its_lead(seed):
    for _game, state, advice, reason in advised("cards", seed):
        if state.table.phase != "throw" or " is better than " not in reason:
            continue
        moves = [f"throw {CARDS[name]}" for name in re.findall("|".join(CARDS), reason)[:2]]
        assert moves == [advice.best, advice.next_best]
        (wins, ties, loses), (other_wins, other_ties, other_loses) = (
            [
                sum(
                    s
                    for his, s in advice.foe_mix.items()
                    if compare(m[-1], his, state.table.reversed) == sign
                )
                for sign in (1, 0, -1)
            ]
            for m in moves
        )
        lead, now = (
            advice.options[moves[1]].cost / advice.stake,
            wins - loses - other_wins + other_loses,
        )
        by_tie = "for what follows a tie" in reason
        assert by_tie == (now < lead / 2)
        shares = (ties, other_ties) if by_tie else (wins, loses, other_wins, other_loses)
        figures = list(map(int, re.findall(r"(\d+)%", reason)))
        assert figures[: len(shares)] == pytest.approx([100 * one for one in shares], abs=0.51)


@settings(max_examples=25)
@given(seed=seeds)
def test_heros_reason_names_the_best_move(seed):
    for game, state, advice, reason in advised("siege", seed):
        assert ("no play can win" in reason) == game.is_hopeless(state)
        if not game.is_hopeless(state):
            assert f" {coach_of('siege').explainer.label(advice.best)}. " in reason


def test_a_card_that_mostly_loses_is_explained_by_what_a_tie_leaves():
    game = game_of(RECORDS["cards"])
    match = after(game, "round", "surprise none", "open 5", "bet 5", "deal RPS", "deal RRR")[0]
    assert (
        "a tie (29%) counts most: it leaves you rock + paper"
        in coach_of("cards").advice(match.view).reason
    )


def test_a_swap_is_explained_by_the_card_that_it_may_bring():
    match = after(game_of(RECORDS["cards"]), "super", "accept", "deal SSS", "deal RRR")[0]
    reason = coach_of("cards").advice(match.view).reason
    assert reason.startswith("“Swap: scissors” is better than “keep all three” if the deck's top")
    assert reason.endswith("+ scissors + scissors instead of scissors + scissors + scissors.")


def test_no_swap_is_explained_by_two_hands_that_are_the_same():
    game, reasons = game_of(RECORDS["cards"]), []
    for hand in combinations_with_replacement("RPS", 3):
        match = after(game, "super", "accept", f"deal {''.join(hand)}", "deal RRR")[0]
        reasons.append(coach_of("cards").advice(match.view).reason)
    assert not any(re.search(r"hold (.+) instead of \1\.", one) for one in reasons)
    assert any("one more card that he cannot hold" in one for one in reasons)


def test_a_settled_position_is_called_so_and_not_recited():
    game, coach = game_of(record_of("duel")), Coach(GAMES["duel"], game_of(record_of("duel")))
    for seat, verdict in enumerate(("won", "lost")):
        shown = coach.advice(game.view(DuelState((5000, 200), (200, 300)), seat))
        assert shown.reason.startswith(f"You have as good as {verdict}, whatever you play")
        assert not shown.options
    late = HeroState(31, 30, 3, turn=58, phase="fight?", monster=Monster(10, 5))
    assert coach_of("siege").advice(late).options == []
    assert coach_of("siege").advice(late._replace(turn=22)).reason.startswith("Better to fight.")


@pytest.mark.parametrize("kind", [*RECORDS, "saga"])
def test_figures_that_look_alike_are_never_ranked(kind):
    record = RECORDS.get(kind) or record_of("saga")
    for seed in range(6):
        match, steps = played(record._replace(seed=seed))
        coach = coach_of(kind) if kind in RECORDS else Coach(GAMES[kind], match.game)
        views = [match.game.view(step.before, 0) for step in steps[:200] if step.mover == 0]
        for shown in map(coach.advice, filter(coach.advisor.is_graded, views)):
            assert not re.search(r" ([\d.]+%?) (against|instead of) \1(?!\.?\d|%)", shown.reason)
            for best in (one for one in shown.options if one.remark == "best"):
                assert best.figure != "0.0%"
                assert all(one.remark for one in shown.options if one.figure == best.figure)
