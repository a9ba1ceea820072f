"""The map, fights, events and the kit."""

from collections import Counter

import pytest

from tests.saga.support import CONTENT, GAME, arrive, knight, play
from tiltyard.core.match import Match
from tiltyard.games.saga.rules import fights, journey, kit, maps, menu
from tiltyard.games.saga.rules.effects import Effects
from tiltyard.games.saga.rules.events import FightEvent
from tiltyard.games.saga.rules.run import score_parts


def first_map(seed, *build):
    match = Match(GAME, seed)
    for move in build:
        list(match.advance())
        match.play(move)
    list(match.advance())
    return match.state.run


@pytest.mark.parametrize("seed", range(5))
def test_a_map_is_its_chapters_bag_and_the_same_for_any_knight(seed):
    run, other = (
        first_map(seed, "strength 1", "agility 2"),
        first_map(seed, "strength 5", "agility 1"),
    )
    assert (run.places, run.roads, run.host) == (other.places, other.roads, other.host)
    assert Counter(one.kind for one in run.places) == +Counter(run.this_chapter.places)
    assert {one.kind for one in run.places[:3]} <= {"monster", "event"}
    assert all(bool(one.prize) == (one.kind == "guardian") for one in run.places)
    assert all(len(maps.onward(run, day, 1)) > 1 for day in range(len(run.roads)))


def test_only_roads_can_be_taken_unless_the_knight_can_vault():
    run = knight(path=(0,), roads=("ux",) * 5)
    assert list(menu.menu(run)) == ["go 1"]
    assert list(menu.menu(run._replace(kit=("pole",)))) == ["go 1", "go 2", "go 3"]


def exchange(monster, tactic, *kit, turn=0, lives=20):
    made = fights.fight_with(knight(*kit), monster).exchange(lives, turn, tactic)
    return lives - made.lives, made.wound, made.might, made.gold


def test_the_tactics_against_a_plain_monster():
    bite = CONTENT.monsters["imp"].bites[0]
    assert exchange("imp", "hit") == (7, bite, 0, 0)
    assert exchange("imp", "heave") == (14, bite, -1, 0)
    assert exchange("imp", "guard") == (4, bite // 3, 0, 0)
    assert exchange("imp", "flee") == (0, bite, 0, 0)
    assert exchange("imp", "hit", lives=7) == (7, 0, 0, 0)  # The slain do not bite.


def test_each_trait_is_felt():
    def bite(name, turn=0):
        return CONTENT.monsters[name].bites[turn]

    assert exchange("goose", "hit", lives=7)[1] == bite("goose")
    assert exchange("troll", "hit")[0] == 5
    assert exchange("ghoul", "hit")[0] == 5
    assert exchange("rat", "hit", turn=3)[1] == bite("rat") + 6
    assert exchange("wight", "heave")[1] == bite("wight") + 3
    assert [exchange("goblin", one)[3] for one in ("hit", "guard")] == [-3, 0]
    assert [exchange("cat", one)[2] for one in ("hit", "guard")] == [-1, 0]
    assert [exchange("harpy", "hit", *bow)[0] for bow in ((), ("fowler",))] == [5, 7]
    assert [exchange(one, "hit", "hauberk")[1] - bite(one) for one in ("imp", "wyrm")] == [-1, 0]
    assert exchange("deep", "hit", "lance", "honest")[1] == bite("deep") + 2
    assert [fights.fight_with(knight(), one).dodge for one in ("imp", "woe")] == [24, 0]


def test_items_change_a_fight():
    assert exchange("ghoul", "hit", "silver")[0] == 10
    assert exchange("imp", "guard", "spiked")[0] == 4 + 2
    assert exchange("imp", "heave", "tooth", lives=16)[2] == 0
    assert (
        arrive(knight("longbow"), "monster", "imp").run.fight.lives
        == CONTENT.monsters["imp"].lives - 5
    )


def test_a_monster_that_regrows_is_still_worn_down():
    fight = fights.fight_with(knight(gains=Effects(attack=-20)), "king")
    assert fight.exchange(10, 0, "guard").lives == 9


def test_the_forecast_is_the_mean_of_the_best_tactics():
    def mean(state):
        run = state.run
        if not run.fight:
            return run.lives
        if run.phase == "bite":
            return (
                sum(n * mean(play(state, move)[0]) for move, n in GAME.chances(state).items()) / 100
            )
        return max(mean(play(state, one)[0]) for one in GAME.choices(state) if one != "flee")

    run = knight(gains=Effects(lives=60, attack=2), lives=90, might=1)
    assert 90 - mean(arrive(run, "monster", "rat")) == pytest.approx(
        fights.usual_cost(run, "rat", 1)
    )


def test_a_knight_who_falls_strikes_no_more_and_is_offered_the_super_game():
    state, events = play(arrive(knight(lives=1), "monster", "goose"), "heave", "bitten")
    assert [one.tag for one in events if isinstance(one, FightEvent)] == ["bite"]
    assert (state.run.phase, state.run.slain) == ("plea", ())
    assert GAME.outcome(play(state, "decline")[0]) == ("loss", "slain")
    again = arrive(knight(lives=1, super_game="won"), "monster", "goose")
    assert GAME.outcome(play(again, "hit", "bitten")[0]) == ("loss", "slain")


@pytest.mark.parametrize("debt", CONTENT.debts)
def test_a_lost_super_game_revives_him_with_a_debt(debt):
    state = play(arrive(knight(lives=1), "monster", "goose"), "hit", "bitten", "house")[0]
    lost = ["deck 14,9,7", "deal RRR", "deal PPP", "keep", "keep", "throw R", "throw P"]
    run = play(state, *lost, f"pay {debt}")[0].run
    assert (run.phase, run.lives, run.debt) == ("map", CONTENT.rules.revival, debt)
    assert run.effects != knight().effects
    assert score_parts(run)["debt"] < 0


def test_a_guardians_prize_is_taken_and_asked_about_only_if_it_displaces_something():
    def slain(*kit):
        state = arrive(knight(*kit, gains=Effects(attack=50)), "guardian", "ogre", "rapier")
        return play(state, "hit")[0]

    assert (slain().run.phase, slain().run.kit) == ("map", ("rapier",))
    asked = slain("honest")
    taken, passed = (play(asked, move)[0].run for move in ("take", "pass"))
    assert (taken.kit, taken.gold - asked.run.gold) == (("rapier",), kit.resale(taken, "honest"))
    assert (passed.kit, passed.gold - asked.run.gold) == (("honest",), kit.resale(taken, "rapier"))


def test_a_risky_choice_tests_a_stat():
    state = play(arrive(knight(), "event", "sword"), "choose pull")[0]
    assert GAME.chances(state) == {"lucky": 55, "unlucky": 45}
    assert play(state, "lucky")[0].run.kit == ("greatsword",)
    assert play(state, "unlucky")[0].run.lives == knight().lives - 7


def test_a_choice_that_cannot_be_paid_is_barred_but_one_is_always_open():
    barred = menu.menu(arrive(knight(gold=0, lives=3), "event", "stone").run)
    assert barred == {"choose left": "dear", "choose right": "weak", "choose back": ""}
    state = play(arrive(knight(gold=0, lives=3), "event", "bridge"), "choose ferry")[0]
    assert (state.run.gold, state.run.lives) == (0, 3)


def test_a_gain_that_raises_a_limit_fills_it_and_an_item_does_not():
    grown = knight().changed(gain=Effects(endurance=1))
    assert (grown.lives, grown.might) == (knight().lives + 2, knight().might + 1)
    assert kit.taken(knight(), "flask").might == knight().might


def test_overload_slows_him_and_selling_cures_it():
    heavy = knight("hauberk", "greatsword", "lance", phase="armourer")
    assert (heavy.sheet.load, heavy.effects.capacity, heavy.sheet.overload) == (14, 9, 3)
    assert heavy.effects.speed == knight().effects.speed - 30
    assert play(heavy, "sell hauberk")[0].run.effects.speed == knight().effects.speed


def test_wares_keep_their_places_and_trading_makes_no_gold():
    run = knight(phase="armourer", stock=("honest", "rapier"), gold=200, gains=Effects(prices=-100))
    bought = play(run, "buy honest")[0].run
    assert list(menu.menu(bought).items())[:2] == [("buy honest", "owned"), ("buy rapier", "")]
    assert play(bought, "buy rapier", "buy honest", "sell honest")[0].run.gold < 200


def test_a_bad_chapter_does_not_doom_the_next():
    most = knight().sheet.most_lives
    assert [journey.after_a_night(knight(), lives) for lives in (1, 20, most)] == [18, 25, most]


def test_each_rung_adds_one_hardship():
    sheets = [knight(rung=rung).effects for rung in range(11)]
    assert len(CONTENT.rungs) == len(set(sheets)) - 1 == 10
