"""The model solutions write the rules a second time, so each is held to the real ones."""

import ast
import io
import re
import runpy
import shutil
import sys
from contextlib import suppress
from itertools import product
from random import Random
from types import SimpleNamespace

import docx
import pytest

from tests.support import ROOT, SAMPLES, game_of, process, record_of
from tiltyard.classroom.report.title_page import TitlePage, read_title_page
from tiltyard.classroom.report.word.document import word_document
from tiltyard.classroom.templating import environment
from tiltyard.core.match import Match
from tiltyard.frontends.web.site.build import _is_for_the_browser
from tiltyard.games.cards.rules.deck import in_order
from tiltyard.games.cards.rules.state import DEBTS
from tiltyard.games.duel.rules.game import Duel, DuelState
from tiltyard.games.duel.rules.moves import ACTIONS
from tiltyard.games.duel.rules.parameters import DuelRules
from tiltyard.i18n import language

FOLDER = ROOT / "tiltyard/classroom/solutions"
FILES = {
    "hero": FOLDER / "hero/hero.py",
    "duel": FOLDER / "duel/duel.py",
    "cards": FOLDER / "cards/rock_paper_scissors.py",
    "armoury": FOLDER / "armoury-python/armoury.py",
}
JAVA = FOLDER / "armoury/src"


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
    modules = {module.partition(".")[0] for module in modules}
    assert modules - sys.stdlib_module_names == ({"colorama"} if name == "cards" else set())
    shutil.copy(FILES[name], tmp_path / "mine.py")
    ran = process(command=[sys.executable, "mine.py"], typed=b"x\n", cwd=tmp_path)
    assert (ran.returncode, ran.stderr) == (0, b"")
    assert re.search("Некорректный ввод|Invalid input", ran.stdout.decode())


def test_the_browser_gets_none_of_it():
    paths = [path.relative_to(ROOT) for path in [*FILES.values(), FOLDER / "title.txt"]]
    assert not any(map(_is_for_the_browser, paths))


@pytest.mark.parametrize(
    ("locale", "notice"),
    [
        ("en", "It describes Tiltyard’s duel, not the student’s own program."),
        ("ru", "описан поединок из «Ристалища», а не собственная программа студента."),
    ],
)
def test_the_blank_title_page_says_whose_duel_the_report_describes(locale, notice):
    title = read_title_page(str(FOLDER / "title.txt"))
    assert title == TitlePage()
    language.use(locale)
    template = environment("tiltyard.classroom.report").get_template("title_page.html")
    page = template.render(title=title, topic="")
    assert notice in page
    word = word_document(f'<html lang="{locale}"><title>A</title><body>{page}</body></html>')
    assert any(notice in one.text for one in docx.Document(io.BytesIO(word)).paragraphs)


@pytest.fixture(scope="module")
def java(tmp_path_factory):
    """The command that runs the Java armoury, which is compiled once."""
    if not (shutil.which("javac") and shutil.which("java")):
        pytest.skip("needs a JDK")
    classes, quick = tmp_path_factory.mktemp("classes"), "-XX:TieredStopAtLevel=1"
    options = ["--release", "8", "-encoding", "UTF-8", "-Xlint:all,-options", "-Werror"]
    options += ["-sourcepath", JAVA, "-d", classes]
    ran = process(*options, JAVA / "armoury/Main.java", command=["javac", f"-J{quick}"])
    assert ran.returncode == 0, ran.stderr
    return ["java", quick, "-cp", classes, "armoury.Main"]


@pytest.fixture(params=["python", "java"])
def armoury(request):
    """Gives either armoury some input, and returns what it prints."""

    def run(typed):
        ran = process(command=command, typed=typed)
        assert ran.returncode == 0, ran.stderr
        return ran.stdout

    is_java = request.param == "java"
    command = request.getfixturevalue("java") if is_java else [sys.executable, FILES["armoury"]]
    return run


def test_the_armoury_prints_the_statements_transcript(armoury):
    typed = (SAMPLES / "armoury-typed.txt").read_bytes()
    assert armoury(typed) == (SAMPLES / "armoury-printed.txt").read_bytes()


def test_the_armoury_agrees_with_the_real_one(cli, armoury):
    rng, answers = Random(0), []
    for _item in range(30):
        answers += [3, rng.randint(1, 2), *(rng.randint(0, 40) for _number in range(3))]
        answers += [1, 2, 4, rng.randint(1, 2), 5, rng.randint(1, 2), rng.randint(0, 20), 30]
    typed = [*map(str, answers), "6"]
    assert armoury("\n".join(typed).encode()).decode() == cli("armoury", typed=" ".join(typed)).out


def test_the_armoury_survives_bad_answers_large_sums_and_the_end_of_input(armoury):
    bad = ["x", "", "-1", "+1", "1.5", "1 2", "1000000000", "9" * 5000]
    typed = [*bad, "0", "7", *["3", " 1 ", "0", "999999999", "0"] * 3, "1"]
    typed += ["5", "1", "9", "8", "5", "2", "500", "600", "3", "2"]
    lines = armoury("\r\n".join(typed).encode()).decode().splitlines()
    assert lines[7:29] == [
        *["Choose option:", "Invalid input. Enter a whole number from 0 to 999999999."] * len(bad),
        *["Choose option:", "Invalid input. Enter a number from 1 to 6."] * 2,
        "Choose option:",
        "What kind of ammunition do you want to equip?",
    ]
    assert "Ammunition cost: 3000000047" in lines
    assert lines.count("The minimum is above the maximum.") == lines.count("Nothing found.") == 1
    assert lines[-2:] == ["Input helmet weight:", "Bye!"]


def test_the_java_armoury_has_private_fields_and_no_collections():
    source = "".join(path.read_text(encoding="utf-8") for path in JAVA.rglob("*.java"))
    assert set(re.findall(r"java\.util\.([\w*]+)", source)) == {"Arrays", "Comparator", "Locale"}
    fields = re.findall(r"(?m)^    (\w+) [^(=\n]*(?:=.*)?;$", source)
    assert set(fields) == {"private"}


def test_the_python_armoury_has_private_fields():
    knight = loaded("armoury")["Knight"]()
    for one in (knight, knight.stats(), *knight.kit):
        for name in (name for name in dir(one) if not name.startswith("_")):
            member = getattr(type(one), name, None)
            assert callable(member) or (isinstance(member, property) and not member.fset), name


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


def duel_dialogue(capsys, answers, half_share=None):
    """What the duel prints. It must take all the answers, and its statistics are cut short."""
    typed = iter(answers)
    own = loaded("duel", input=typed.__next__, random=Random(1))
    statistics = own["show_statistics"]
    own["show_statistics"] = lambda first, second, _fights: statistics(first, second, 10)
    if half_share:
        own["SHARES"][own["HALF"]] = half_share
    own["main"]()
    assert not list(typed)
    return capsys.readouterr().out


def rounds_in(text):
    """Each round's figures: the first fighter's health and stamina, then the second's."""
    figures = r"здоровье ([\d,]+), выносливость ([\d,]+)"
    found = re.findall(rf"Вася: {figures}\. Петя: {figures}\.", text)
    return [tuple(float(one.replace(",", ".")) for one in row) for row in found]


@pytest.mark.parametrize(("half_share", "left"), [(None, 48), (1.0, 46)])
def test_the_duel_plays_the_statements_example(capsys, half_share, left):
    """The statement's rule leaves the second fighter 48, though its example prints 46."""
    text = duel_dialogue(capsys, ["4 2 2", "2 4 2", "2", *"1131244144", "0"], half_share)
    assert rounds_in(text) == [
        (48, 1, 50, 1),
        (48, 0.5, 50, 0),
        (48, 0, left, 1),
        (46, 1, left, 0),
        (46, 2, left, 1),
    ]
    assert "Бой остановлен." in text


def test_the_duel_asks_again_after_a_wrong_answer(capsys):
    text = duel_dialogue(capsys, ["", "", "4", "2", "5", *"1131", *"12", *"134", "0"])
    assert text.count("Некорректный ввод.") == 2
    assert text.count("На это не хватает выносливости.") == 3
    assert rounds_in(text)[2:] == [(48, 0, 48, 1)]


def test_a_chosen_duel_ends_with_its_winner(capsys):
    text = duel_dialogue(capsys, ["5 2 1", "", "2", *"1444" * 9, "1", "4"])
    assert rounds_in(text)[-1] == (50, 0, 0, 2)
    assert "Побеждает Вася!" in text


def test_enter_alone_shows_a_random_duel_of_the_statements_fighters(capsys):
    text = duel_dialogue(capsys, ["", "", ""])
    assert "Вася: сила 4, ловкость 2, выносливость 2" in text
    assert "Петя: сила 2, ловкость 4, выносливость 2" in text
    rounds = rounds_in(text)
    assert len(rounds) == text.count("Раунд ") > 20
    assert min(rounds[-1][::2]) == 0
    assert re.search(r"(?s)Побеждает .*Случайных боёв", text)


def test_the_duel_can_show_the_statistics_alone(capsys):
    text = duel_dialogue(capsys, ["", "", "3"])
    assert not rounds_in(text)
    assert sum(map(int, re.findall(r"(\d+)%", text))) == 100


CARDS_QUESTIONS = ("Ваш ход", "Ваша ставка", "Ваша карта", "Сыграть", "сменить", "Чем будете")


def cards_dialogue(capsys, question, keys):
    """Wins a round and loses the Super Game, typing the keys when the question first comes.

    Returns what is printed before each answer, and the place of the first key among them.
    """
    shown, keys, commands = [], list(keys), ["1", "2"]

    def answer():
        shown.append(capsys.readouterr().out)
        asked = shown[-1].splitlines()[-1]
        if question in asked and keys:
            return keys.pop(0)
        return commands.pop(0) if "Ваш ход" in asked else re.search(r"\((\d+)-", asked)[1]

    own = loaded("cards", input=answer, time=SimpleNamespace(sleep=lambda _seconds: None))
    rock, paper, scissors = own["KINDS"]
    deals = [([paper] * 3, [rock] * 3, []), ([paper] * 3, [scissors] * 3, [])]
    own.update(deal=lambda _deck: deals.pop(0), opening_bet=lambda _most: 7)
    own.update(new_deck=lambda: [rock, paper, paper, scissors], pick_surprise=lambda _chips: "")
    with suppress(SystemExit):
        own["main"]()
    first = next(at for at, text in enumerate(shown) if question in text.splitlines()[-1])
    return [*shown, capsys.readouterr().out], first


@pytest.mark.parametrize("question", CARDS_QUESTIONS)
def test_cards_shows_its_pages_at_every_question_and_asks_again(capsys, question):
    usual, _first = cards_dialogue(capsys, question, "")
    shown, first = cards_dialogue(capsys, question, "CcIiSsEe?")
    is_late = question in CARDS_QUESTIONS[3:]
    pages = {
        "C": "Q — выход",
        "I": "Камень бьёт ножницы",
        "S": "Камень — 1, Бумага — 2, Ножницы — 1",
        "E": f"выиграно: {int(is_late)}, проиграно: 0. Фишек: {127 if is_late else 120}.",
        "?": "Некорректный ввод.",
    }
    for key, text in zip("CCIISSEE?", shown[first + 1 : first + 10], strict=True):
        assert pages[key] in text
        assert text.splitlines()[-1] == shown[first].splitlines()[-1]
    assert shown[: first + 1] + shown[first + 10 :] == usual


@pytest.mark.parametrize("key", "Qq")
@pytest.mark.parametrize("question", CARDS_QUESTIONS)
def test_cards_quits_at_every_question(capsys, question, key):
    shown, first = cards_dialogue(capsys, question, key)
    (farewell,) = shown[first + 1 :]
    assert farewell.endswith("До встречи.\n")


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

    def ask_command(self, table):
        assert table.chips == self.match.state.table.chips[0]
        command = self.rng.choices("12Q", (30, 1, 1))[0]
        self.play({"1": "round", "2": "super", "Q": "leave"}[command])
        return command

    def ask_number(self, _table, _question, low, high):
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

    def swap_card(self, _none, _table, hand, stock):
        swap = (f"swap {self.letters[hand[self.answer - 1]]}", f"draw {self.letters[stock[-1]]}")
        self.play(*(swap if self.answer else ["keep"]), "keep")

    def throw_cards(self, cards, *_hands):
        self.play(*(f"throw {self.letters[card]}" for card in cards))

    def pay_debt(self, _none, _table, dollars):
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
