"""The model solutions write the rules a second time, so each is held to the real ones."""

import ast
import re
import runpy
import shutil
import sys
from itertools import product
from random import Random
from types import SimpleNamespace

import pytest

from tests.support import ROOT, SAMPLES, game_of, process, record_of
from tiltyard.core.match import Match
from tiltyard.games.cards.rules.deck import in_order
from tiltyard.games.cards.rules.state import DEBTS
from tiltyard.games.duel.rules.game import Duel, DuelState
from tiltyard.games.duel.rules.moves import ACTIONS
from tiltyard.games.duel.rules.parameters import DuelRules

FOLDER = ROOT / "tiltyard/classroom/solutions"
FILES = {
    "hero": FOLDER / "hero/hero.py",
    "duel": FOLDER / "duel/duel.py",
    "cards": FOLDER / "cards/rock_paper_scissors.py",
    "armoury": FOLDER / "armoury-python/armoury.py",
}


def loaded(name, **replaced):
    """The solution's own global names, some of them replaced."""
    names = runpy.run_path(str(FILES[name]))
    own = next(
        one
        for one in names.values()
        if getattr(one, "__module__", "") == "<run_path>" and hasattr(one, "__globals__")
    ).__globals__
    own.update(names, **replaced)
    return own


@pytest.mark.parametrize("name", FILES)
def test_it_is_short_and_stands_alone(name, tmp_path):
    source = FILES[name].read_text(encoding="utf-8")
    assert 100 <= len(source.splitlines()) <= 200
    imports = (
        one for one in ast.walk(ast.parse(source)) if isinstance(one, ast.Import | ast.ImportFrom)
    )
    modules = {getattr(one, "module", None) or one.names[0].name for one in imports}
    assert modules - sys.stdlib_module_names == ({"colorama"} if name == "cards" else set())
    shutil.copy(FILES[name], tmp_path / "mine.py")
    ran = process(command=[sys.executable, "mine.py"], typed=b"x\n", cwd=tmp_path)
    assert (ran.returncode, ran.stderr) == (0, b"")
    assert re.search("Некорректный ввод|Invalid input", ran.stdout.decode())


def test_the_armoury_prints_the_statements_transcript():
    typed = (SAMPLES / "armoury-typed.txt").read_bytes()
    ran = process(command=[sys.executable, str(FILES["armoury"])], typed=typed)
    assert ran.stdout == (SAMPLES / "armoury-printed.txt").read_bytes()


@pytest.mark.parametrize("seed", range(5))
def test_the_armoury_agrees_with_the_real_one(cli, capsys, seed):
    rng, answers = Random(seed), []
    for _item in range(6):
        answers += [3, rng.randint(1, 2), *(rng.randint(0, 40) for _number in range(3))]
        answers += [1, 2, 4, rng.randint(1, 2), 5, rng.randint(1, 2), rng.randint(0, 20), 30]
    typed = [*map(str, answers), "6"]
    real = cli("armoury", typed=" ".join(typed)).out
    loaded("armoury", input=iter(typed).__next__)["main"]()
    assert capsys.readouterr().out == real


def test_hero_makes_only_the_real_games_moves_and_ends_as_it_does(capsys):
    endings = set()
    for seed in range(60):
        rng, match = Random(seed), Match(game_of(record_of("hero")))

        def by_chance(ending, match=match):
            (move,) = (
                one for one in match.game.legal_moves(match.state) if one.split()[1] == ending
            )
            match.play(move)

        def choice(kinds, rng=rng, match=match):
            assert vars(game.knight) | {"is_alive": 0} == {
                **{key: getattr(match.state, key) for key in ("lives", "attack", "kills")},
                "is_alive": 0,
            }
            by_chance((kind := rng.choice(kinds)).__name__.lower())
            return kind

        def randint(low, high, rng=rng, match=match):
            assert len(match.game.legal_moves(match.state)) == high - low + 1
            by_chance(str(number := rng.randint(low, high)))
            return number

        def answer(rng=rng, match=match):
            moves = match.game.choices(match.state)
            move = match.game.obvious_move(match.state) or moves[0]
            match.play(move := rng.choice(moves) if rng.random() < 0.1 else move)
            return str(moves.index(move) + 1)

        dice = SimpleNamespace(choice=choice, randint=randint)
        (game := loaded("hero", random=dice, input=answer)["Game"]()).play()
        endings.add((match.outcome.result, capsys.readouterr().out.splitlines()[-1]))
    assert endings == {("win", "Победа!"), ("loss", "Игра окончена")}


@pytest.mark.parametrize(
    "builds", [((4, 2, 2), (2, 4, 2)), ((3, 3, 2), (1, 3, 4)), ((1, 5, 2), (5, 2, 1))]
)
def test_every_round_of_the_duel_is_the_real_one(builds):
    own, rules = loaded("duel"), DuelRules()
    real = Duel(
        rules, tuple(next(one for one in rules.builds() if one == build) for build in builds)
    )
    words = dict(zip(ACTIONS, own["COSTS"], strict=True))
    fighters = [own["Fighter"]("", *build) for build in builds]
    assert (own["HEALTH"], own["ROUND_LIMIT"]) == (rules.health, rules.round_limit)
    for stamina in product(*(range(0, 100 * build[2] + 1, 50) for build in builds)):
        state = DuelState((300, 5000), stamina)
        for actions in product(*(real.view(state, seat).legal_moves for seat in (0, 1))):
            ends, seen = [real.after(real.after(state, actions[0])[0], actions[1])[0]], set()
            ends = (
                [real.after(ends[0], one)[0] for one in real.chances(ends[0])]
                if ends[0].chosen
                else ends
            )
            for seed in range(8):
                own["random"] = Random(seed)
                for seat, one in enumerate(fighters):
                    one.health, one.stamina = state.health[seat] / 100, stamina[seat] / 100
                    assert one.actions() == [
                        words[move] for move in real.view(state, seat).legal_moves
                    ]
                own["play_round"](*fighters, *map(words.get, actions))
                seen.add(tuple((100 * one.health, 100 * one.stamina) for one in fighters))
            assert seen == {tuple(zip(end.health, end.stamina, strict=True)) for end in ends}


def test_the_duel_allows_the_real_builds_alone():
    def is_allowed(build):
        try:
            return bool(fighter("", *build))
        except ValueError:
            return False

    fighter = loaded("duel")["Fighter"]
    assert list(filter(is_allowed, product(range(7), repeat=3))) == DuelRules().builds()


class CardsSpy:
    """Plays the cards solution at random, and makes each of its moves in the real game too."""

    def __init__(self, seed):
        self.rng, self.match = Random(seed), Match(game_of(record_of("cards")))
        quiet = SimpleNamespace(sleep=lambda _seconds: None)
        self.own = loaded(
            "cards",
            random=Random(seed),
            time=quiet,
            ask_number=self.ask_number,
            ask_command=self.ask_command,
        )
        self.letters = dict(zip(self.own["KINDS"], "RPS", strict=True))
        for name in (
            "new_deck",
            "pick_surprise",
            "opening_bet",
            "deal",
            "throw_cards",
            "swap_card",
            "pay_debt",
        ):
            self.own[name] = self.watched(self.own[name], getattr(self, name))

    @staticmethod
    def watched(function, then):
        def both(*arguments):
            before = [list(one) if isinstance(one, list) else one for one in arguments]
            then(result := function(*arguments), *before)
            return result

        return both

    def play(self, *moves):
        list(self.match.replay(moves))

    def ask_command(self, _deck, chips, _results):
        assert chips == self.match.state.table.chips[0]
        command = self.rng.choices("12Q", (30, 1, 1))[0]
        self.play({"1": "round", "2": "super", "Q": "leave"}[command])
        return command

    def ask_number(self, _question, low, high):
        self.answer = self.rng.choice([low, high, self.rng.randint(low, high)])
        table, moves = self.match.state.table, self.match.game.legal_moves(self.match.state)
        if table.phase in ("bet", "offer", "debt"):
            assert len(moves) == high - low + 1
            self.play(moves[self.answer - low])
        return self.answer

    def new_deck(self, deck):
        self.play("deck " + ",".join(str(deck.count(kind)) for kind in self.letters))

    def pick_surprise(self, surprise, _chips):
        self.play(f"surprise {surprise or 'none'}")

    def opening_bet(self, amount, _most):
        self.play(f"open {amount}")

    def deal(self, dealt, _deck):
        self.play(*("deal " + in_order("".join(map(self.letters.get, hand))) for hand in dealt[:2]))

    def swap_card(self, _none, hand, stock):
        swap = (f"swap {self.letters[hand[self.answer - 1]]}", f"draw {self.letters[stock[-1]]}")
        self.play(*(swap if self.answer else ["keep"]), "keep")

    def throw_cards(self, cards, *_hands):
        self.play(*(f"throw {self.letters[card]}" for card in cards))

    def pay_debt(self, _none, dollars):
        table = self.match.state.table
        assert dollars == -self.match.game.rules.balance(table.chips[0], table.super_result)


def test_cards_makes_only_the_real_games_moves_and_ends_as_it_does(capsys):
    endings = set()
    for seed in range(80):
        spy = CardsSpy(seed)
        spy.own["main"]()
        outcome = spy.match.outcome
        assert ("Вы победитель!" in capsys.readouterr().out) == (outcome.result == "win")
        endings.add(outcome.ending)
    assert endings >= {"bank", "super", "left", DEBTS[0], DEBTS[-1]}
