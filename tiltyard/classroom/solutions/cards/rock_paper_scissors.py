"""Камень-Ножницы-Бумага: образцовое решение на функциях. Нужна библиотека colorama."""

import random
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


def ask_number(question: str, low: int, high: int) -> int:
    while True:
        print(f"{question} ({low}-{high}):")
        answer = input().strip()
        if answer.isdecimal() and low <= int(answer) <= high:
            return int(answer)
        print("Некорректный ввод.")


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


def swap_card(hand: list[str], stock: list[str]) -> None:
    show_cards(hand)
    number = ask_number("Какую карту сменить? 0 — никакую", 0, len(hand))
    if number:
        hand[number - 1] = stock.pop()


def throw_cards(hand: list[str], rival_hand: list[str]) -> tuple[str, str]:
    show_cards(hand)
    mine = hand.pop(ask_number("Ваша карта", 1, len(hand)) - 1)
    his = rival_hand.pop(random.randrange(len(rival_hand)))
    time.sleep(0.5)
    print(f"У вас — {mine}, у соперника — {his}.")
    return mine, his


def wins_deal(deck: list[str], is_reversed: bool = False, may_swap: bool = False) -> bool:
    """Играет до явного победителя. После трёх ничьих карты сдаются заново."""
    while True:
        hand, rival_hand, stock = deal(deck)
        if may_swap:
            swap_card(hand, stock)
        while hand:
            mine, his = throw_cards(hand, rival_hand)
            if mine != his:
                return (BEATS[mine] == his) != is_reversed
            print("Ничья.")


def pick_surprise(chips: int) -> str:
    """Милостыня возможна, только если у одного заметно больше фишек, чем у другого."""
    kinds = [kind for kind in SURPRISES if kind != "alms" or abs(chips - CHIPS) >= ALMS]
    return random.choice(kinds) if random.random() < 0.3 else ""


def opening_bet(most: int) -> int:
    return random.randint(1, min(10, most))


def play_round(deck: list[str], chips: int, surprise: str) -> int:
    """Возвращает выигрыш игрока в фишках; при проигрыше он отрицательный."""
    most = min(chips, 2 * CHIPS - chips)  # Всё, чего нет у игрока, лежит у соперника.
    opening = min(opening_bet(most) * (2 if surprise == "doubled" else 1), most)
    stake = ask_number(f"Ставка соперника: {opening}. Ваша ставка", opening, most)
    return stake if wins_deal(deck, is_reversed=surprise == "reversed") else -stake


def accepts_super_game() -> bool:
    return ask_number("Сыграть в Супер Игру на миллион долларов? 1 — да, 2 — нет", 1, 2) == 1


def pay_debt(dollars: int) -> None:
    print(Fore.RED + f"Вы проиграли. Долг в долларах: {dollars}." + Style.RESET_ALL)
    for number, way in enumerate(DEBTS, 1):
        print(f"{number}. {way}")
    way = DEBTS[ask_number("Чем будете платить?", 1, len(DEBTS)) - 1]
    print(f"Вы решаете {way}. Заведение благодарит и ждёт вас снова.")


def play_super_game(deck: list[str], chips: int) -> None:
    if wins_deal(deck, may_swap=True):
        print(Fore.GREEN + "Вы выиграли Супер Игру. Вы победитель!" + Style.RESET_ALL)
    else:
        pay_debt(SUPER_STAKE - (chips - CHIPS) * CHIP_VALUE)


def ask_command(deck: list[str], chips: int, results: Counter[str]) -> str:
    """Показывает справочные страницы, пока игрок не выберет 1, 2 или Q."""
    pages = {
        "C": CONTROLS,
        "I": INSTRUCTIONS,
        "S": "Свиток гласит: " + ", ".join(f"{kind} — {deck.count(kind)}" for kind in KINDS),
        "E": f"Раундов выиграно: {results['won']}, проиграно: {results['lost']}.",
    }
    while True:
        print(f"Ваши фишки: {chips}, в долларах: {chips * CHIP_VALUE}. Ваш ход (C — управление):")
        command = input().strip().upper()
        if command in ("1", "2", "Q"):
            return command
        print(pages.get(command, "Некорректный ввод."))


def main() -> None:
    print(CONTROLS)
    deck, chips, results = new_deck(), CHIPS, Counter[str]()
    while 0 < chips < 2 * CHIPS:
        command = ask_command(deck, chips, results)
        if command == "Q":
            break
        surprise = pick_surprise(chips) if command == "1" else ""
        if surprise:
            print(Fore.YELLOW + f"Сюрприз: {SURPRISES[surprise]}!" + Style.RESET_ALL)
        if (command == "2" or surprise == "invitation") and accepts_super_game():
            play_super_game(deck, chips)
            return
        if surprise == "recast":
            deck = new_deck()
        if surprise == "alms":
            chips += ALMS if chips < CHIPS else -ALMS
        if command == "1":
            gain = play_round(deck, chips, surprise)
            chips += gain
            results["won" if gain > 0 else "lost"] += 1
            print("Раунд ваш!" if gain > 0 else "Раунд за соперником.")
    if chips > 0:
        print(f"Вы уходите, фишек: {chips}.", "Вы победитель!" if chips > CHIPS else "До встречи.")
    elif accepts_super_game():
        play_super_game(deck, chips)
    else:
        pay_debt(CHIPS * CHIP_VALUE)


if __name__ == "__main__":
    init()
    try:
        main()
    except (EOFError, KeyboardInterrupt):
        print("Игра прервана.")
