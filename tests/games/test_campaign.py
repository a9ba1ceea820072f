import json
import re
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import play_out, record_of, saved, terminal
from tiltyard.core.match import Match
from tiltyard.games.campaign import contests, journey, road
from tiltyard.games.campaign.content import BEASTS, WARES
from tiltyard.games.campaign.game import Campaign, CampaignState
from tiltyard.games.campaign.rules import DIFFICULTIES
from tiltyard.games.campaign.run import Run, score
from tiltyard.games.cards.state import DEBTS
from tiltyard.games.duel.rules import Build
from tiltyard.lab.campaign.bots import at_random, careful
from tiltyard.lab.campaign.player import rivals, solved_tourney
from tiltyard.lab.campaign.trial import Trial, run_trial
from tiltyard.lab.duel.solution import exploitability
from tiltyard.play.coaching import Coach
from tiltyard.store.saves import Saves
from tiltyard.text import language
from tiltyard.text.campaign import names
from tiltyard.text.narrator import narrator_for

NORMAL = DIFFICULTIES["normal"]
GAME = Campaign(NORMAL)
KNIGHT = Run(NORMAL, "town", days=10, gold=50, lives=20, build=Build(3, 3, 2))
LOSES_THE_SUPER_GAME = (
    "deck 10,10,10",
    "deal RRR",
    "deal PPP",
    "keep",
    "keep",
    "throw R",
    "throw P",
)


def run_after(run, *moves):
    state = CampaignState(run)
    for move in moves:
        state = GAME.apply(state, move)[0]
    return state.run


def whole_run(seed, bot=careful):
    match = Match(GAME, seed, {0: bot, 1: rivals})
    return match, list(match.advance())


def test_a_fight_is_heros_blow_after_blow():
    # Attack 11 against 22 lives that regrow 4: 22, 15, 8. Three blows, three bites of 8.
    assert road.forecast(KNIGHT, "ghoul")[:4] == (3, 24, 12, 36)
    on_the_road = KNIGHT._replace(phase="road", sighted=("ghoul", "imp"))
    assert run_after(on_the_road, "fight ghoul", "hit").ending == "slain"
    dodged = run_after(on_the_road, "fight ghoul", "dodge")
    assert (dodged.lives, dodged.gold, dodged.days, dodged.slain) == (8, 68, 9, ("ghoul",))


def test_monsters_and_wares_differ_in_behaviour():
    assert len({names.beast_traits(name) for name in BEASTS}) == len(BEASTS) >= 12
    effects = {re.sub(r"\d+", "", names.ware_effects(KNIGHT, name)) for name in WARES}
    assert len(effects) >= 12


def test_the_kit_counts_on_the_road_and_in_the_lists_and_weight_costs_agility():
    armed = KNIGHT._replace(kit=("sword", "mail"))
    assert road.forecast(armed, "troll").wound < road.forecast(KNIGHT, "troll").wound
    assert contests.tourney(armed).builds[0] == Build(4, 3, 2)
    assert contests.tourney_health(armed)[0] == contests.tourney_health(KNIGHT)[0] + 2
    clumsy = KNIGHT._replace(build=Build(4, 1, 3), kit=("greatsword", "mail", "helm", "lance"))
    assert clumsy.sheet.fighter[1:] == (0, 1)
    laden = armed._replace(kit=(*armed.kit, "helm"))
    assert (contests.tourney(laden).builds[0].agility, laden.sheet.dodge) == (2, 24)


def test_fleeing_resting_and_gambling_each_cost_a_day():
    on_the_road = KNIGHT._replace(phase="road", sighted=("goblin", "goose"))
    assert run_after(on_the_road, "flee")[2:5] == (9, 44, 16)
    assert run_after(on_the_road, "camp", "apple 7")[2:5] == (9, 50, 27)
    assert run_after(KNIGHT, "inn")[2:5] == (9, 44, 42)
    all_in = ("deck 10,10,10", "surprise none", "open 1", "bet 25", "deal RRR", "deal SSS")
    lucky = run_after(KNIGHT, "tavern", *all_in, "throw R", "throw S")
    assert lucky[1:4] == ("town", 9, 75)
    assert "tavern" not in journey.town_moves(lucky)


def test_each_debt_is_a_different_curse():
    def fortunes(run):
        return run.healing(10), run.earnings(10), run.price(10), run.sheet.fighter

    cursed = [run_after(KNIGHT, "house", *LOSES_THE_SUPER_GAME, f"pay {debt}") for debt in DEBTS]
    changed = [
        [a != b for a, b in zip(fortunes(run), fortunes(KNIGHT), strict=True)] for run in cursed
    ]
    assert changed == [[row == column for column in range(4)] for row in range(4)]
    assert all("house" not in journey.town_moves(run) for run in cursed)


def test_when_the_days_run_out_the_house_offers_one_way_out():
    last_day = KNIGHT._replace(phase="road", days=1, sighted=("imp", "rat"))
    assert run_after(last_day, "flee", "decline").ending == "fallen"
    reprieved = run_after(last_day, "flee", "house", *LOSES_THE_SUPER_GAME, "pay soul")
    assert (reprieved.phase, reprieved.days) == ("sight", 2)
    assert run_after(last_day._replace(super_game="won"), "flee").ending == "fallen"


def test_the_super_game_is_only_for_the_desperate():
    assert "house" in journey.town_moves(KNIGHT)
    assert "house" not in journey.town_moves(KNIGHT._replace(days=20))


def test_the_coach_reads_a_rivals_real_style():
    lists = GAME.apply(CampaignState(KNIGHT), "tourney")[0]
    advice = Coach("campaign", GAME).advisor.advise(GAME.view(lists, 0))
    assert advice.foe_mix["strike"] == 1
    assert advice.options[advice.best].worth == pytest.approx(1)  # read him, and he cannot win


def test_the_champion_plays_the_equilibrium():
    builds = contests.tourney(KNIGHT._replace(chapter=2)).builds
    solution = solved_tourney(*builds)
    exact = tuple(mix.astype(float) for mix in solution.mixes)
    assert exploitability(solution._replace(mixes=exact)) < 1e-5


@given(st.integers(0, 10**6))
def test_no_run_gets_stuck_or_into_debt(seed):
    def lingering(view, rng):
        """Avoids death and the tourney, to make the run as long as it can."""
        safe = [m for m in view.legal_moves if m.split()[0] not in ("fight", "tourney", "decline")]
        return rng.choice(safe) if safe and view.run.phase != "road" else careful(view, rng)

    match, steps = whole_run(seed, lingering)
    assert match.outcome
    assert sum(step.mover == 0 and len(GAME.legal_moves(step.before)) > 1 for step in steps) <= 400
    assert all(min(step.before.run[2:5]) >= 0 for step in steps)


def test_the_knight_sees_no_hidden_card_and_the_rival_no_pending_move():
    dealt = CampaignState(KNIGHT)
    for move in ("house", *LOSES_THE_SUPER_GAME[:3]):
        dealt = GAME.apply(dealt, move)[0]
    other = replace(dealt, cards=replace(dealt.cards, hands=("RRR", "SSS")))
    assert GAME.view(other, 0) == GAME.view(dealt, 0)
    lists = GAME.apply(CampaignState(KNIGHT), "tourney")[0]
    assert len({GAME.view(GAME.apply(lists, move)[0], 1) for move in ("strike", "rest")}) == 1


@pytest.mark.parametrize("tongue", language.LANGUAGES)
def test_whole_runs_are_told_and_coached_one_encounter_at_a_time(tongue):
    language.use(tongue)
    coach, narrator = Coach("campaign", GAME), narrator_for(GAME, record_of("campaign"))
    alone = "this encounter alone" if tongue == "en" else "только эту встречу"

    def curious(view, rng):
        sights = [move for move in view.legal_moves if move in ("tavern", "house")]
        return sights[0] if sights else careful(view, rng)

    for seed in range(3):
        match, steps = whole_run(seed, curious)
        lines = list(narrator.closing(match.state, match.outcome))
        for step in steps:
            lines += narrator.tell(step)
            if step.mover == 0:
                view = GAME.view(step.before, 0)
                lines += narrator.question(view).lines
                assert alone in coach.advice(view)[-1].text
        assert "{" not in str(lines)


def test_the_bots_rank_as_their_names_say():
    wins = {
        (bot, shops): run_trial(Trial(NORMAL, bot, 1, shops=shops), 50).wins
        for bot, shops in (
            ("random", True),
            ("greedy", True),
            ("careful", True),
            ("careful", False),
        )
    }
    assert wins["random", True] <= 2 < wins["greedy", True] < 22 < wins["careful", True]
    assert wins["careful", False] < wins["careful", True] - 10


def test_the_lab_gives_one_result_for_any_jobs(cli):
    command = ("lab", "campaign", "--bot", "greedy", "--runs", 60, "--seed", 1)
    one, two = (json.loads(cli(*command, "--json", "--jobs", jobs).out) for jobs in (1, 2))
    assert one == two
    assert one["runs"] == sum(one["endings"].values()) == 60
    assert "Win rate" in cli(*command, "--jobs", 1).out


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
        bet = re.search(r"(\d+) to match", text)
        return bet[1] if bet else "2" if "half strike (" in text else "1"

    child = terminal("campaign", "--difficulty", "hard", "--seed", "1")
    text, status = play_out(child, answer)
    assert status == 0
    assert "Epilogue" in text
