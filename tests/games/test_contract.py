"""What every recorded game must do."""

import os
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import ROOT, TABLES, game_of, match_of, played, record_of
from tiltyard.core.chance import dice, draw
from tiltyard.core.errors import IllegalMove, MalformedMove
from tiltyard.core.game import CHANCE, FINISH, HUMAN
from tiltyard.core.match import Match
from tiltyard.games import GAMES
from tiltyard.i18n import language
from tiltyard.session.records import replayed
from tiltyard.store.record_file import from_json, to_json

pytestmark = pytest.mark.parametrize("name", TABLES)
seeds = st.integers(0, 10**6)


def test_the_suite_knows_the_game(name):
    assert {name, "armoury"} <= set(GAMES) == {*TABLES, "armoury"}


@settings(max_examples=15)
@given(seed=seeds)
def test_a_game_ends_and_every_position_is_sound(name, seed):
    match, steps = played(record_of(name, seed))
    game = match.game
    for step in steps:
        moves = game.legal_moves(step.before)
        assert step.move in moves
        assert len(set(moves)) == len(moves)
        assert game.outcome(step.before) is None
        if step.mover == CHANCE:
            assert all(type(w) is int and w > 0 for w in game.chances(step.before).values())
        else:
            assert 0 <= step.mover < game.seats
    assert match.outcome.result in ("win", "loss", "draw")
    assert game.legal_moves(match.state) == ()


def test_states_are_frozen_values(name):
    match, steps = played(record_of(name))
    for step in steps:
        assert match.game.apply(step.before, step.move) == match.game.apply(step.before, step.move)
    assert len({step.before for step in steps}) > 1
    with pytest.raises(AttributeError):
        setattr(match.state, match.state.__match_args__[0], None)


def test_malformed_and_illegal_moves_are_told_apart(name):
    match, steps = played(record_of(name))
    for move in {step.move for step in steps}:
        with pytest.raises(IllegalMove):
            match.game.apply(match.state, move)
    for nonsense in ("", "dance", "１", None):
        with pytest.raises(MalformedMove):
            match.game.apply(match.game.start(), nonsense)


@settings(max_examples=15)
@given(seed=seeds)
def test_a_replay_equals_its_game_whatever_the_dice_would_say(name, seed):
    record = record_of(name, seed)
    match, steps = played(record)
    again = replayed(
        GAMES, from_json(to_json(record._replace(moves=tuple(match.moves), seed=seed + 1)))
    )
    assert again.steps == steps
    assert again.match.state == match.state


@settings(max_examples=15)
@given(seed=seeds, share=st.floats(0, 1))
def test_a_resumed_game_goes_on_as_it_would_have(name, seed, share):
    whole, _steps = played(record_of(name, seed))
    resumed = match_of(record_of(name, seed))
    list(resumed.replay(whole.moves[: int(share * len(whole.moves))]))
    list(resumed.advance())
    assert resumed.moves == whole.moves


def test_seeds_differ(name):
    assert len({tuple(played(record_of(name, seed))[0].moves) for seed in range(8)}) > 4


def test_chance_is_sampled_by_its_weights(name):
    if name == "puzzle":
        pytest.skip("a puzzle has no chance")
    match, steps = played(record_of(name, 3))
    lists = [match.game.chances(step.before) for step in steps if step.mover == CHANCE]
    weights = max(lists, key=lambda chances: max(chances.values()) / min(chances.values()))
    seen = Counter(draw(weights, dice(1, n)) for n in range(4000))
    for move, weight in weights.items():
        assert seen[move] / 4000 == pytest.approx(weight / sum(weights.values()), abs=0.03)


@pytest.mark.parametrize("locale", language.LANGUAGES)
def test_everything_can_be_told_and_every_legal_move_is_offered(name, locale):
    language.use(locale)
    for seed in range(1 if name == "saga" else 25):  # Its questions solve duels.
        record = record_of(name, seed)
        match, steps = played(record)
        narrator = GAMES[record.game].narrator()(match.game, record)
        lines = [*narrator.opening(), *narrator.closing(match.state, match.outcome)]
        for step in steps:
            lines += narrator.tell(step)
            assert bool(narrator.tell(step)) == bool(step.events)
            if step.mover == 0:
                question = narrator.question(match.game.view(step.before, 0))
                offered = {option.move for option in question.options} - {FINISH}
                assert offered == set(match.game.legal_moves(step.before))
        assert "{" not in str(lines)


def test_the_checked_in_playthrough(name):
    """To accept a change of the rules on purpose: REWRITE_PLAYTHROUGHS=1 ./check"""
    if GAMES[name].is_retired:
        pytest.skip("the release guard holds its rules")
    record = record_of(name, 11, "quick" if name == "duel" else "classic")
    match = Match(game_of(record))
    text = ""
    for step in match.replay(played(record)[0].moves):
        text += f"{'chance' if step.mover == CHANCE else f'seat {step.mover}'}: {step.move}\n"
        text += "".join(f"    {event}\n" for event in step.events)
    text += f"{match.outcome}\n"
    path = ROOT / f"tests/playthroughs/{name}.txt"
    if os.environ.get("REWRITE_PLAYTHROUGHS"):
        path.write_text(text)
    assert text == path.read_text()


def test_a_forfeit_at_any_turn_can_be_told(name):
    record = record_of(name, 5)
    match, steps = played(record)
    narrator = GAMES[record.game].narrator()(match.game, record)
    for step in [one for one in steps if one.mover != CHANCE][:60]:
        cut = replayed(GAMES, record._replace(moves=(*match.moves[: step.number], "forfeit"))).match
        assert cut.outcome.result == ("win" if step.mover else "loss")
        assert narrator.closing(cut.state, cut.outcome)


def test_a_step_holds_the_next_state_and_tagged_events(name):
    match, steps = played(record_of(name, 5))
    assert [step.after for step in steps] == [*(step.before for step in steps[1:]), match.state]
    kinds = {(event.tag, type(event)) for step in steps for event in step.events}
    assert len(dict(kinds)) == len(kinds)


def screens_for(seat, record, steps):
    """Every view, event and question that the seat is shown while these steps are presented."""
    game, spec = game_of(record), GAMES[record.game]
    presenter = spec.presenter()(spec.narrator()(game, record))
    for step in steps:
        shown = [
            (presenter.view(None, None), beat) for beat in presenter.present(step, False) if beat
        ]
        is_asked = not game.outcome(step.after) and game.mover(step.after) == seat
        view = game.view(step.after, seat) if is_asked else None
        choices = [one.choice for one in presenter.actions(view, print)] if view else []
        yield shown, presenter.view(view, None), choices, presenter.help()


def test_a_screen_shows_nothing_hidden_from_its_seat(name, monkeypatch):
    """A secret move is swapped for another. While the seat cannot tell, it is shown the same."""
    monkeypatch.setattr("tiltyard.games.saga.presenter.run._SOLVING_SECONDS", 0)
    secrets = 0
    for seed, seat in [(3, 0), (8, 0), *[(3, 1)] * (name == "duel")]:
        record = record_of(name, seed, "quick" if name == "duel" else "classic")
        record = record._replace(players=(HUMAN, HUMAN)) if seat else record
        match, steps = played(record)
        game, theirs = match.game, [one for one in steps if one.mover != seat]

        def known(step, game=game, seat=seat):
            return step.events, game.view(step.after, seat)

        twins = (
            (step, other)
            for step in theirs
            for other in game.legal_moves(step.before)[:4]
            if other != step.move
        )
        real, tried = list(screens_for(seat, record, steps)), 0
        for step, other in twins:
            twin, alike = Match(game), steps[: step.number]
            twin.state, twin.moves = step.before, match.moves[: step.number]
            for true in steps[step.number :]:
                move = other if true is step else true.move
                if move not in game.legal_moves(twin.state) or known(
                    made := twin.play(move)
                ) != known(true):
                    break
                alike.append(made)
            if len(alike) > step.number:
                assert list(screens_for(seat, record, alike)) == real[: len(alike)]
                if (tried := tried + 1) == 6:
                    break
        secrets += tried
    assert bool(secrets) == (name not in ("hero", "puzzle"))  # These hide nothing.
