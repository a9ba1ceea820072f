import re
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from tests.campaign.support import (
    GAME,
    KNIGHT,
    LOSES_THE_SUPER_GAME,
    run_after,
    state_after,
    whole_run,
)
from tiltyard.games.campaign.rules import contests, journey, menu, road, shop
from tiltyard.games.campaign.rules.content import BEASTS, CURSES, WARES
from tiltyard.games.campaign.rules.game import CampaignState
from tiltyard.games.campaign.rules.run import score
from tiltyard.games.campaign.solver.bots import careful
from tiltyard.games.campaign.text import beasts, names
from tiltyard.games.cards.rules.state import DEBTS
from tiltyard.games.duel.rules.parameters import Build


def test_a_fight_is_heros_blow_after_blow():
    # Attack 11 against 22 lives that regrow 4: 22, 15, 8. Three blows, three bites of 8.
    assert road.forecast(KNIGHT, "ghoul")[:4] == (3, 24, 12, 36)
    on_the_road = KNIGHT._replace(phase="road", sighted=("ghoul", "basilisk"))
    assert run_after(on_the_road, "fight ghoul", "hit").ending == "slain"
    dodged = run_after(on_the_road, "fight ghoul", "dodge")
    assert (dodged.lives, dodged.gold, dodged.days, dodged.slain) == (8, 68, 19, ("ghoul",))


def test_monsters_and_wares_differ_in_behaviour():
    assert len({beasts.traits(name) for name in BEASTS}) == len(BEASTS) >= 12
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
    assert run_after(on_the_road, "flee")[2:5] == (19, 44, 20 - 4 + 8)
    assert run_after(on_the_road, "camp", "apple 7")[2:5] == (19, 50, 27)
    assert run_after(KNIGHT, "inn")[2:5] == (19, 44, 42)
    all_in = ("deck 10,10,10", "surprise none", "open 1", "bet 25", "deal RRR", "deal SSS")
    lucky = run_after(KNIGHT, "tavern", *all_in, "throw R", "throw S")
    assert lucky[1:4] == ("town", 19, 75)
    assert menu.menu(lucky)["tavern"] == "gambled"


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
    dealt = state_after(KNIGHT._replace(gold=0), "house", *LOSES_THE_SUPER_GAME[:3])
    other = replace(dealt, cards=replace(dealt.cards, hands=("RRR", "SSS")))
    assert GAME.view(other, 0) == GAME.view(dealt, 0)
    lists = GAME.apply(CampaignState(KNIGHT), "tourney")[0]
    assert len({GAME.view(GAME.apply(lists, move)[0], 1) for move in ("strike", "rest")}) == 1


def test_each_trait_changes_the_fight():
    def wound(name, *kit):
        return road.forecast(KNIGHT._replace(kit=kit), name).wound

    assert wound("ogre") == 2 * 8  # three blows, and he sleeps through the first
    assert (
        road.forecast(KNIGHT._replace(build=Build(4, 2, 2)), "ogre").blows == 2
    )  # 13 and 13 of 26
    assert (wound("cat"), wound("cat", "helm")) == (2 * 14, 2 * 7)
    assert (wound("harpy"), wound("harpy", "longbow")) == (3 * 8, 8)
    assert wound("wyrm", "mail") == wound("wyrm") == 2 * wound("wyrm", "cloak")
    assert wound("deep", "helm") == wound("deep") + 2
    assert road.forecast(KNIGHT, "snivel").gold == 20 - 6
    assert road.forecast(KNIGHT._replace(kit=("silver",)), "snivel").gold == 20
    assert road.camp_healing(KNIGHT._replace(sighted=("imp", "wight")), 20) == 10


@given(
    st.sampled_from(journey.BUILDS),
    st.sets(st.sampled_from(list(WARES)), max_size=5),
    st.sampled_from(list(CURSES)),
)
def test_neither_fight_at_a_fork_is_better_in_every_way(build, kit, curse):
    knight = KNIGHT._replace(build=build, kit=tuple(sorted(kit)), curse=curse)
    for chapter in range(3):
        for pair in road.forks(knight._replace(chapter=chapter)):
            fights = [road.forecast(knight._replace(sighted=pair), name) for name in pair]
            one, other = ((f.healing - f.mean_wound, f.gold, -f.days) for f in fights)
            assert {(a > b) - (a < b) for a, b in zip(one, other, strict=True)} - {0} in (
                set(),
                {1, -1},
            )


def test_a_bounty_is_earned_like_any_gold():
    weak = KNIGHT._replace(build=Build(1, 2, 5), sighted=("troll", "whistler"))
    plain, cursed = (
        road.forecast(weak._replace(curse=one), "troll").gold for one in ("", "servitude")
    )
    assert plain > BEASTS["troll"].gold
    assert cursed == plain // 2


def test_the_slain_stay_dead_and_a_flight_leads_to_others():
    fled = KNIGHT._replace(slain=("imp", "rat"), sighted=("goblin", "goose"))
    assert road.forks(fled) == [("wight", "ogre")]
    last = KNIGHT._replace(chapter=2, slain=("hut", "wyrm", "woe"), sighted=("king", "deep"))
    assert road.forks(last) == [("king", "cat"), ("deep", "cat")]


def test_certain_death_is_not_offered():
    fork = KNIGHT._replace(phase="road", sighted=("ghoul", "basilisk"), lives=12)
    assert GAME.legal_moves(CampaignState(fork)) == ["fight basilisk", "flee", "camp"]


def test_the_armourer_lays_out_only_what_is_of_use():
    def on_sale(run):
        return {name for stock in shop.stocks(run) for name in stock}

    assert on_sale(KNIGHT) == set(WARES)
    last_town = KNIGHT._replace(chapter=2, slain=tuple(BEASTS)[:10], kit=("lance", "sword"))
    assert on_sale(last_town) == {
        "greatsword",
        "silver",
        "thirsty",
        "helm",
        "winged",
        "mail",
        "cloak",
    }
    all_of_use = ("sword", "greatsword", "lance", "helm", "winged", "mail", "cloak")
    assert run_after(last_town._replace(phase="stock", kit=all_of_use), "stock").phase == "town"


def test_lessons_weaken_every_rival_at_a_rising_price():
    taught = run_after(KNIGHT._replace(gold=200), "lesson", "lesson")
    assert (taught.days, taught.gold) == (18, 200 - 50 - 65)
    for chapter in range(3):
        before, after = (
            contests.tourney_health(one._replace(chapter=chapter))[1] for one in (KNIGHT, taught)
        )
        assert before - after == 6


def test_the_tries_at_the_champion_are_those_that_the_days_allow():
    last_town = KNIGHT._replace(chapter=2, slain=tuple(BEASTS)[:10], tourneys=(True, True))
    assert [journey.tries_left(last_town._replace(days=n)) for n in (2, 3, 5, 9)] == [1, 2, 3, 3]
    endings, run = [], last_town
    for _ in range(3):
        run = journey.leave_tourney(run, won=False)[0]
        endings.append(run.ending)
    assert endings == ["", "", "unhorsed"]


def test_each_debt_is_a_different_curse_and_each_tells_in_the_final():
    def on_the_road(run):
        return run.healing(10), run.earnings(10), run.price(10), run.sheet.most_lives

    def in_the_lists(run):
        return run.sheet.fighter, contests.tourney_health(run)

    desperate = KNIGHT._replace(days=14, kit=("greatsword", "lance"))
    cursed = [run_after(desperate, "house", *LOSES_THE_SUPER_GAME, f"pay {debt}") for debt in DEBTS]
    changed = [
        [a != b for a, b in zip(on_the_road(run), on_the_road(desperate), strict=True)]
        for run in cursed
    ]
    assert changed == [[row == column for column in range(4)] for row in range(4)]
    assert len(set(map(in_the_lists, [desperate, *cursed]))) == 5
    assert all("house" not in menu.menu(run._replace(gold=0)) for run in cursed)


def test_one_who_is_too_late_may_play_the_house_once_or_ride_into_exile():
    no_time = KNIGHT._replace(phase="road", days=13, sighted=("imp", "rat"))
    exiled = run_after(no_time, "flee", "decline")
    assert (exiled.ending, score(exiled)) == ("exiled", 100 + 50)
    reprieved = run_after(no_time, "flee", "house", *LOSES_THE_SUPER_GAME, "pay soul")
    assert (reprieved.phase, reprieved.spare) == ("sight", 1)
    no_house = no_time._replace(super_game="won")
    assert GAME.legal_moves(CampaignState(no_house)) == ["fight imp", "fight rat"]
    assert run_after(no_house._replace(lives=1), "flee").ending == "fallen"


def test_the_super_game_is_only_for_the_desperate():
    knights = (KNIGHT, KNIGHT._replace(days=15), KNIGHT._replace(gold=0))
    assert ["house" in menu.menu(one) for one in knights] == [False, True, True]
