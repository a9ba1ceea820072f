from functools import cache
from random import Random

import pytest

from tests.campaign.support import (
    GAME,
    KNIGHT,
    state_after,
    whole_run,
)
from tests.support import record_of
from tiltyard.core.chance import draw
from tiltyard.core.game import CHANCE
from tiltyard.games import GAMES
from tiltyard.games.campaign.rules import odds
from tiltyard.games.campaign.rules.content import BEASTS
from tiltyard.games.campaign.rules.game import CampaignState
from tiltyard.games.campaign.solver.bots import careful
from tiltyard.games.campaign.solver.player import rivals
from tiltyard.games.duel.rules.parameters import Build
from tiltyard.i18n import language
from tiltyard.session.coach.advice_text import advice_lines
from tiltyard.session.coaching import Coach


def share_won(start, choose, times):
    """Of contests played from this state by the real rules, against the real rival."""
    rng, wins = Random(1), 0
    for _ in range(times):
        state = start
        while state.duel or (state.cards and not state.cards.table.tally.rounds):
            if (seat := GAME.mover(state)) == CHANCE:
                move = draw(GAME.chances(state), rng)
            else:
                view = GAME.view(state, seat)
                move = rivals(view, rng) if seat else choose(view)
            state = GAME.after(state, move)[0]
        wins += state.run.tourneys[-1] if start.duel else state.run.gold > start.run.gold
    return wins / times


@pytest.mark.parametrize(
    "knight",
    [
        KNIGHT._replace(chapter=1, build=Build(1, 4, 3), lives=40),  # The round limit decides it.
        KNIGHT._replace(chapter=2, kit=("sword", "lance", "helm"), lives=40, lessons=2),
    ],
)
def test_following_the_coach_wins_a_tourney_as_often_as_it_says(knight):
    advisor = Coach(GAMES["campaign"], GAME).advisor
    promised = advisor.advise(GAME.view(CampaignState(knight), 0)).options["tourney"].worth
    best = cache(lambda view: advisor.advise(view).best)

    def as_advised(view):
        return best(view._replace(duel=view.duel._replace(recent=())))

    assert 0.1 < promised < 0.9
    assert share_won(state_after(knight, "tourney"), as_advised, 200) == pytest.approx(
        promised, abs=0.08
    )


def test_the_first_rival_cannot_beat_one_who_reads_him():
    advice = Coach(GAMES["campaign"], GAME).advisor.advise(
        GAME.view(state_after(KNIGHT, "tourney"), 0)
    )
    assert advice.foe_mix["strike"] == 1
    assert advice.options[advice.best].worth == pytest.approx(1)


def test_in_the_super_game_the_coach_gives_the_chance_to_win():
    dealt = state_after(KNIGHT._replace(gold=0), "house", "deck 14,9,7", "deal RPP", "deal RRS")
    advice = Coach(GAMES["campaign"], GAME).advisor.advise(GAME.view(dealt, 0))
    assert advice.measure == "chance"
    assert 0.5 < advice.options[advice.best].worth < 1  # Paper is the card against so much rock.


def test_in_town_the_coach_weighs_each_purchase():
    last_town = KNIGHT._replace(
        chapter=2,
        slain=tuple(BEASTS)[:10],
        kit=("sword", "lance"),
        stock=("helm", "mail"),
        lessons=2,
    )
    options = (
        Coach(GAMES["campaign"], GAME)
        .advisor.advise(GAME.view(CampaignState(last_town), 0))
        .options
    )
    assert (
        options["buy mail"].worth < options["tourney"].worth < options["buy helm"].worth
    )  # too heavy


@pytest.mark.parametrize("deck", [(11, 16, 3), (28, 1, 1)])
def test_the_taverns_odds_are_those_of_the_real_table(deck):
    advisor = Coach(GAMES["campaign"], GAME).advisor
    dealing = state_after(
        KNIGHT, "tavern", "deck {},{},{}".format(*deck), "surprise none", "open 1", "bet 25"
    )
    won = share_won(dealing, lambda view: advisor.advise(view).best, 2000)
    assert won == pytest.approx(odds.with_deck(deck), abs=0.03)


@pytest.mark.parametrize("tongue", language.LANGUAGES)
def test_whole_runs_are_told_and_coached_one_encounter_at_a_time(tongue):
    language.use(tongue)
    coach, narrator = (
        Coach(GAMES["campaign"], GAME),
        GAMES["campaign"].narrator()(GAME, record_of("campaign")),
    )

    def curious(view, rng):
        sights = [move for move in view.legal_moves if move in ("tavern", "house")]
        return sights[0] if sights else careful(view, rng)

    for seed in (0, 1) if tongue == "en" else (2,):
        match, steps = whole_run(seed, curious)
        lines, reasons = list(narrator.closing(match.state, match.outcome)), set()
        for step in steps:
            lines += narrator.tell(step)
            if step.mover == 0:
                view = GAME.view(step.before, 0)
                lines += narrator.question(view).lines
                lines += advice_lines(advice := coach.advice(view))
                reasons.add(advice.reason)
        assert "{" not in str(lines)
        assert len(reasons) > 20
        assert len({reason[-30:] for reason in reasons}) > 10  # No disclaimer ends them all.
