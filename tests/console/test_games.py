"""Each game in line mode, held against its statement's words."""

import sys

import pytest

from tests.support import ROOT, SAMPLES, process, saved

ONLY_MONSTERS = "apple_weight = 0\nsword_weight = 0\n"


def monsters(lives, attack):
    return f"{ONLY_MONSTERS}monster_lives = {[lives] * 2}\nmonster_attack = {[attack] * 2}\n"


def test_hero_speaks_the_statements_words(cli, file):
    out = cli("hero", "--lang", "ru", "--rules", file(monsters(4, 5)), typed="1 1 1").out
    assert "Вы встретили чудовище с 4 жизнями и с силой удара 5" in out
    assert "1-атаковать чудовище, 2-убежать\n" in out
    assert "Бой отнимет 5 жизней (останется 5), и вы победите." in out
    assert "Ваши жизни: 5. Сила удара: 10. Побеждено: 1 из 10." in out
    assert out.endswith("Игра окончена\n")


def test_hero_is_won_with_ten_kills(cli, file):
    ran = cli("hero", "--lang", "ru", "--rules", file(monsters(4, 1)), typed="1 " * 12)
    assert (ran.status, ran.out.count("1-атаковать")) == (0, 10)
    assert ran.out.endswith("Победа!\n")


def test_hero_tells_of_swords_and_apples(cli):
    out = cli("hero", "--lang", "ru", "--seed", 3, typed="2 1").out
    assert "Вы нашли меч с силой атаки 18." in out
    assert "1-взять меч себе выбросив старый, 2-пройти мимо меча\n" in out
    assert "Оно прибавляет вам 8 жизней. Теперь жизней: 18." in out


def test_hero_runs_on_the_standard_library_alone():
    bare = [sys.executable, "-S", "-m", "tiltyard"]
    ran = process("hero", "--lang", "ru", "--seed", "3", typed=b"1\n" * 99, command=bare)
    assert ran.stdout.decode().endswith("Игра окончена\n")


def test_the_same_seed_and_answers_give_the_same_game(cli):
    for game in (["hero"], ["cards"], ["duel", "4/2/2:human", "3/2/3:scholar"]):
        first, again, other = (cli(*game, "--seed", n, typed="1 10 2 " * 9).out for n in (1, 1, 2))
        assert first == again != other


def test_two_computers_fight_with_a_log(cli):
    ran = cli("duel", "Ann=4/2/2:berserker", "Bob=2/4/2:turtle", "--seed", 1)
    rounds = sum(not move.startswith("coin") for move in saved().moves) // 2
    assert ran.out.count("\nRound ") == ran.out.count("  Bob: health") == rounds
    assert "wins!" in ran.out


def test_an_option_may_stand_between_the_fighters(cli):
    between = cli("duel", "4/2/2", "--seed", 1, "2/4/2", "--rules", "quick")
    assert between == cli("duel", "4/2/2", "2/4/2", "--seed", 1, "--rules", "quick")
    assert "--sead" in cli("duel", "4/2/2", "--sead", "2/4/2").err


def test_the_duel_offers_only_what_can_be_paid_for(cli):
    out = cli("duel", "4/3/1:human", "2/4/2", "--seed", 1, typed="2 1 2 q").out
    assert "Stamina: 0.5.\n2-half strike (-0.5), 3-block (-0.5), 4-rest (+1)\nInvalid input" in out
    assert saved().moves[::2] == ("half", "half", "rest")


@pytest.mark.parametrize(
    ("typed", "players", "first"),
    [
        (b"1\nAnn\n9\n5\n3\n2\n2\n1\n", ("human", "berserker"), {"name": "Ann", "build": "5/2/1"}),
        (b"2\n\n1\n1\n2\nBob\n3\n3\n1\n", ("human", "human"), {"name": "", "build": "1/2/5"}),
        (b"3\n4\n2\n1\n2\n4\n3\n", ("random", "turtle"), {"name": "", "build": "4/2/2"}),
    ],
)
def test_with_no_fighters_the_duel_helps_to_make_them(cli, typed, players, first):
    assert cli("duel", "--rules", "quick", typed=typed).status == 0
    assert (saved().players, saved().setup["fighters"][0]) == (players, first)


def test_the_example_points_out_the_half_strike(cli, file):
    out = cli("duel", "--example").out
    assert out.count("\nRound ") == 5
    assert "Petya ends on 48, not 46" in out
    assert (
        "every figure agrees" in cli("duel", "--example", "--rules", file("half_share = 1.0")).out
    )


@pytest.mark.parametrize("before", ["", "1", "1 10", "2"])
def test_the_letter_keys_of_cards_work_at_every_prompt(cli, before):
    ran = cli("cards", "--deck", "14,9,7", "--seed", 1, typed=f"{before} c i s e q")
    for page in ("Instructions", "In the deck: rock 14, paper 9, scissors 7.", "Statistics"):
        assert page in ran.out
    assert ran.out.count("Controls") == 2
    assert "Invalid" not in ran.out
    assert ("tiltyard resume 1" in ran.err) == bool(before)
    assert ("You cash out" in ran.out) != bool(before)


def test_cards_has_a_winners_ending_and_four_debts(cli):
    outs = {
        (seed, way): cli("cards", "--seed", seed, typed=f"2 1 4 1 {way}").out
        for seed in range(6)
        for way in "1234"
    }
    text = "".join(outs.values())
    assert "You are the winner! You are $1,000,000 richer." in text
    assert "You owe the house $1,000,000" in text
    for epilogue in ("weighs your soul", "Slave of the Month", "great-aunt", "cuckoo clock"):
        assert epilogue in text


def test_the_statements_script_starts_cards_with_its_options(tmp_path):
    script = [sys.executable, "-S", str(ROOT / "rock_paper_scissors.py")]
    ran = process("--deck", "14,9,7", "--lang", "ru", typed=b"s\nq\n", command=script, cwd=tmp_path)
    assert ran.returncode == 0
    assert "камень — 14, бумага — 9, ножницы — 7" in ran.stdout.decode()


def test_the_armoury_prints_the_statements_transcript():
    ran = process("armoury", typed=(SAMPLES / "armoury-typed.txt").read_bytes())
    assert (ran.stdout, ran.stderr) == ((SAMPLES / "armoury-printed.txt").read_bytes(), b"")


def test_the_armoury_explains_empty_and_backward_ranges(cli):
    out = cli("armoury", typed="5 1 9 1  5 2 0 1  3 2 x 1 2 3 2 6").out
    assert "The minimum is above the maximum." in out
    assert "No ammunition is in this range." in out
    assert out.count("Input helmet weight:") == 2
    assert "Helmet{protection=3, weight=1, cost=2}" in out


def test_the_full_armoury_has_every_kind_and_parameter(cli):
    out = cli("armoury", "--full", typed="3 3 8 1 20  1  5 3 15 25  4 4 6").out
    assert "6. Shield" in out
    assert "Charge (the best lance): 24" in out
    assert "Input maximum damage: \nLance{damage=20, weight=8, cost=1}\nMain" in out
    assert "cost=1}\nHelmet{protection=30, weight=10, cost=20}\nMain" in out


def test_the_hall_leads_to_the_games_and_remembers_the_language(cli):
    out = cli(typed="4 1 q  7  8  9").out
    assert "Squire Dimwick" in out
    assert "Win rate" in out
    assert "Ристалище" in out
    assert "Ристалище" in cli("--plain", typed="9").out
    assert "Ристалище" not in cli("--lang", "en", typed="9").out
