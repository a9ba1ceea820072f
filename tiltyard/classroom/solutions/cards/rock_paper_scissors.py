"""Камень-Ножницы-Бумага: образцовое решение на функциях. Нужна библиотека colorama."""

import random
import sys
import time
from collections import Counter

from colorama import Fore, Style, init

CHIPS, CHIP_VALUE, SUPER_STAKE, DECK_SIZE, ALMS = 120, 1000, 1_000_000, 30, 5
ROCK, PAPER, SCISSORS = KINDS = ("Камень", "Бумага", "Ножницы")
BEATS = {ROCK: SCISSORS, SCISSORS: PAPER, PAPER: ROCK}
ART = {
    ROCK: (Fore.WHITE, ["  .--.  ", " (    ) ", "  `--'  "]),
    PAPER: (Fore.CYAN, [" .----. ", " |~~~~| ", " '----' "]),
    SCISSORS: (Fore.RED, ["  \\  /  ", "   ><   ", "  O  O  "]),
}
SURPRISES = {
    "recast": "колода летит в огонь, и достают новую",
    "doubled": "первая ставка удваивается",
    "reversed": "в этом раунде слабая карта бьёт сильную",
    "alms": f"богатый отдаёт бедному {ALMS} фишек",
    "invitation": "вас приглашают в Супер Игру",
}
DEBTS = ("продать душу", "стать рабом", "продать родственников", "продать органы")
CONTROLS = (
    "1 — раунд, 2 — Супер Игра, C — управление, I — инструкции, S — свиток, "
    "E — статистика, Q — выход"
)
INSTRUCTIONS = (
    "Камень бьёт ножницы, ножницы — бумагу, бумага — камень. После ставок каждый получает три\n"
    "карты и кидает одну; при ничьей игра идёт оставшимися. Фишка стоит 1000 долларов."
)


class Table:
    """Здесь собрано всё, о чём игрок может спросить в любой момент."""

    def __init__(self) -> None:
        self.deck = new_deck()
        self.chips = CHIPS
        self.results: Counter[str] = Counter()


def ask(table: Table, question: str, answers: list[str]) -> str:
    """Возвращает один из ответов или Q. На C, I, S и E даёт справку и повторяет вопрос."""
    scroll = ", ".join(f"{kind} — {table.deck.count(kind)}" for kind in KINDS)
    score = f"Раундов выиграно: {table.results['won']}, проиграно: {table.results['lost']}."
    pages = {"C": CONTROLS, "I": INSTRUCTIONS, "S": f"Свиток гласит: {scroll}"}
    pages["E"] = f"{score} Фишек: {table.chips}."
    while True:
        print(question)
        answer = input().strip().upper()
        if answer in answers or answer == "Q":
            return answer
        print(pages.get(answer, "Некорректный ввод."))


def ask_number(table: Table, question: str, low: int, high: int) -> int:
    answer = ask(table, f"{question} ({low}-{high}):", [str(n) for n in range(low, high + 1)])
    if answer == "Q":
        print("Вы выходите из игры, не доиграв. До встречи.")
        sys.exit()
    return int(answer)


def ask_command(table: Table) -> str:
    purse = f"Ваши фишки: {table.chips}, в долларах: {table.chips * CHIP_VALUE}."
    return ask(table, f"{purse} Ваш ход (C — управление):", ["1", "2"])


def show_cards(cards: list[str]) -> None:
    for row in range(3):
        print("  ".join(ART[card][0] + ART[card][1][row] for card in cards) + Style.RESET_ALL)
    print(" ".join(f"{number}.{card:<7}" for number, card in enumerate(cards, 1)))


def new_deck() -> list[str]:
    """Две случайные засечки делят колоду на три части, так что карт каждого вида хотя бы одна."""
    first, second = sorted(random.sample(range(1, DECK_SIZE), 2))
    return [ROCK] * first + [PAPER] * (second - first) + [SCISSORS] * (DECK_SIZE - second)


def deal(deck: list[str]) -> tuple[list[str], list[str], list[str]]:
    """Возвращает руку игрока, руку соперника и остаток колоды."""
    cards = random.sample(deck, len(deck))
    return cards[:3], cards[3:6], cards[6:]


def swap_card(table: Table, hand: list[str], stock: list[str]) -> None:
    show_cards(hand)
    number = ask_number(table, "Какую карту сменить? 0 — никакую", 0, len(hand))
    if number:
        hand[number - 1] = stock.pop()


def throw_cards(table: Table, hand: list[str], rival_hand: list[str]) -> tuple[str, str]:
    show_cards(hand)
    mine = hand.pop(ask_number(table, "Ваша карта", 1, len(hand)) - 1)
    his = rival_hand.pop(random.randrange(len(rival_hand)))
    time.sleep(0.5)
    print(f"У вас — {mine}, у соперника — {his}.")
    return mine, his


def wins_deal(table: Table, is_reversed: bool = False, may_swap: bool = False) -> bool:
    """Играет до явного победителя. После трёх ничьих карты сдаются заново."""
    while True:
        hand, rival_hand, stock = deal(table.deck)
        if may_swap:
            swap_card(table, hand, stock)
        while hand:
            mine, his = throw_cards(table, hand, rival_hand)
            if mine != his:
                return (BEATS[mine] == his) != is_reversed
            print("Ничья.")


def pick_surprise(chips: int) -> str:
    """Милостыня возможна, только если у одного заметно больше фишек, чем у другого."""
    kinds = [kind for kind in SURPRISES if kind != "alms" or abs(chips - CHIPS) >= ALMS]
    return random.choice(kinds) if random.random() < 0.3 else ""


def opening_bet(most: int) -> int:
    return random.randint(1, min(10, most))


def play_round(table: Table, surprise: str) -> int:
    """Возвращает выигрыш игрока в фишках; при проигрыше он отрицательный."""
    most = min(table.chips, 2 * CHIPS - table.chips)  # Всё, чего нет у игрока, лежит у соперника.
    opening = min(opening_bet(most) * (2 if surprise == "doubled" else 1), most)
    stake = ask_number(table, f"Ставка соперника: {opening}. Ваша ставка", opening, most)
    return stake if wins_deal(table, is_reversed=surprise == "reversed") else -stake


def accepts_super_game(table: Table) -> bool:
    return ask_number(table, "Сыграть в Супер Игру на миллион долларов? 1 — да, 2 — нет", 1, 2) == 1


def pay_debt(table: Table, dollars: int) -> None:
    print(Fore.RED + f"Вы проиграли. Долг в долларах: {dollars}." + Style.RESET_ALL)
    for number, way in enumerate(DEBTS, 1):
        print(f"{number}. {way}")
    way = DEBTS[ask_number(table, "Чем будете платить?", 1, len(DEBTS)) - 1]
    print(f"Вы решаете {way}. Заведение благодарит и ждёт вас снова.")


def play_super_game(table: Table) -> None:
    if wins_deal(table, may_swap=True):
        print(Fore.GREEN + "Вы выиграли Супер Игру. Вы победитель!" + Style.RESET_ALL)
    else:
        pay_debt(table, SUPER_STAKE - (table.chips - CHIPS) * CHIP_VALUE)


def main() -> None:
    print(CONTROLS)
    table = Table()
    while 0 < table.chips < 2 * CHIPS and (command := ask_command(table)) != "Q":
        surprise = pick_surprise(table.chips) if command == "1" else ""
        if surprise:
            print(Fore.YELLOW + f"Сюрприз: {SURPRISES[surprise]}!" + Style.RESET_ALL)
        if (command == "2" or surprise == "invitation") and accepts_super_game(table):
            play_super_game(table)
            return
        if surprise == "recast":
            table.deck = new_deck()
        if surprise == "alms":
            table.chips += ALMS if table.chips < CHIPS else -ALMS
        if command == "1":
            gain = play_round(table, surprise)
            table.chips += gain
            table.results["won" if gain > 0 else "lost"] += 1
            print("Раунд ваш!" if gain > 0 else "Раунд за соперником.")
    if table.chips > 0:
        farewell = "Вы победитель!" if table.chips > CHIPS else "До встречи."
        print(f"Вы уходите, фишек: {table.chips}. {farewell}")
    elif accepts_super_game(table):
        play_super_game(table)
    else:
        pay_debt(table, CHIPS * CHIP_VALUE)


if __name__ == "__main__":
    init()
    try:
        main()
    except (EOFError, KeyboardInterrupt):
        print("Игра прервана.")
