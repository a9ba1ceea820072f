"""Поединок двух бойцов: образцовое решение. Запуск: python duel.py"""

import random
from collections import Counter
from collections.abc import Callable

HEALTH = 50
POINTS = 8
ROUND_LIMIT = 10_000  # Без предела два осторожных бойца дрались бы вечно.

STRIKE, HALF, BLOCK, REST = "удар", "удар вполсилы", "блок", "отдых"
# Половинки точно представимы в float, поэтому ошибок округления здесь не бывает.
COSTS = {STRIKE: 1.0, HALF: 0.5, BLOCK: 0.5, REST: -1.0}
# Удар вполсилы наносит 50% урона, как сказано в правилах. В примере из задания он наносит полный
# урон, поэтому там у Пети остаётся 46, а здесь 48. Чтобы получить 46, замените 0.5 на 1.0.
SHARES = {STRIKE: 1.0, HALF: 0.5}
KEYS = {"1": STRIKE, "2": HALF, "3": BLOCK, "4": REST}


class FightStopped(Exception):
    """Пользователь остановил бой, не дожидаясь победы."""


class Fighter:
    def __init__(self, name: str, strength: int, agility: int, endurance: int) -> None:
        stats = (strength, agility, endurance)
        if sum(stats) != POINTS or min(stats) < 1 or max(stats) > 5:
            raise ValueError(f"нужны три числа от 1 до 5 с суммой {POINTS}")
        self.name = name
        self.strength, self.agility, self.endurance = stats
        self.reset()

    def reset(self) -> None:
        self.health = float(HEALTH)
        self.stamina = float(self.endurance)

    def actions(self) -> list[str]:
        """Действия, на которые хватает выносливости. На нуле остаётся только отдых."""
        return [action for action, cost in COSTS.items() if cost <= self.stamina]

    def pay(self, action: str) -> None:
        self.stamina = min(self.stamina - COSTS[action], self.endurance)

    def introduce(self) -> str:
        stats = f"сила {self.strength}, ловкость {self.agility}, выносливость {self.endurance}"
        return f"{self.name}: {stats}, здоровье {HEALTH}."

    def describe(self) -> str:
        text = f"здоровье {self.health:g}, выносливость {self.stamina:g}".replace(".", ",")
        return f"{self.name}: {text}"


def play_round(first: Fighter, second: Fighter, first_action: str, second_action: str) -> str:
    """Разыгрывает раунд и возвращает его итог словами."""
    first.pay(first_action)
    second.pay(second_action)
    attacks = [(first, first_action, second, second_action)]
    attacks.append((second, second_action, first, first_action))
    attacks = [attack for attack in attacks if attack[1] in SHARES]
    if not attacks:
        return "Никто не бьёт."
    # Если бьют оба, попадает более ловкий, а при равной ловкости решает жребий.
    random.shuffle(attacks)
    attacker, action, victim, answer = max(attacks, key=lambda attack: attack[0].agility)
    if answer == BLOCK:
        return f"{victim.name} блокирует удар."
    victim.health = max(victim.health - attacker.strength * SHARES[action], 0)
    return f"{attacker.name} попадает."


def random_action(fighter: Fighter) -> str:
    return random.choice(fighter.actions())


def ask_action(fighter: Fighter) -> str:
    """Предлагает только те действия, на которые бойцу хватает выносливости."""
    allowed = {key: action for key, action in KEYS.items() if action in fighter.actions()}
    menu = ", ".join(f"{key} — {action}" for key, action in allowed.items())
    while True:
        print(f"Что делает {fighter.name}? {menu}, 0 — остановить бой (Enter — наугад)")
        answer = input().strip()
        if not answer:
            return random_action(fighter)
        if answer in allowed:
            return allowed[answer]
        if answer == "0":
            raise FightStopped
        print("На это не хватает выносливости." if answer in KEYS else "Некорректный ввод.")


def fight(
    first: Fighter, second: Fighter, choose: Callable[[Fighter], str], is_shown: bool
) -> tuple[Fighter | None, int]:
    """Действия выбирает функция choose. Возвращает победителя (None при ничьей) и число раундов."""
    first.reset()
    second.reset()
    for number in range(1, ROUND_LIMIT + 1):
        first_action = choose(first)
        second_action = choose(second)
        result = play_round(first, second, first_action, second_action)
        if is_shown:
            print(f"Раунд {number}. {first.name}: {first_action}. {second.name}: {second_action}.")
            print(f"  {result} {first.describe()}. {second.describe()}.")
        if first.health == 0 or second.health == 0:
            return (first if first.health else second), number
    return None, ROUND_LIMIT


def show_fight(first: Fighter, second: Fighter, choose: Callable[[Fighter], str]) -> None:
    try:
        winner, _ = fight(first, second, choose, is_shown=True)
        print(f"Побеждает {winner.name}!" if winner else "Ничья.")
    except FightStopped:
        print("Бой остановлен.")
    print()


def show_statistics(first: Fighter, second: Fighter, fights: int) -> None:
    """Проводит серию случайных боёв и рисует доли побед столбиками."""
    wins: Counter[Fighter | None] = Counter()
    rounds = 0
    for _ in range(fights):
        winner, length = fight(first, second, random_action, is_shown=False)
        wins[winner] += 1
        rounds += length
    print(f"Случайных боёв: {fights}. Раундов в бою, в среднем: {rounds / fights:.0f}.")
    for winner in (first, second, None):
        share = wins[winner] / fights
        print(f"{winner.name if winner else 'Ничья':<6} {share:4.0%} {'#' * round(50 * share)}")


def ask_fighter(name: str, usual: str) -> Fighter:
    """Повторяет вопрос, пока не получится боец по правилам."""
    while True:
        print(f"{name}: сила, ловкость и выносливость через пробел (Enter — {usual})")
        words = (input().strip() or usual).split()
        try:
            strength, agility, endurance = map(int, words)
            return Fighter(name, strength, agility, endurance)
        except ValueError:
            print(f"Некорректный ввод: нужны три числа от 1 до 5 с суммой {POINTS}.")


def ask_mode() -> str:
    while True:
        print("1 — случайный бой, 2 — выбирать действия самому, 3 — только статистика (Enter — 1)")
        answer = input().strip() or "1"
        if answer in ("1", "2", "3"):
            return answer
        print("Некорректный ввод.")


def main() -> None:
    first = ask_fighter("Вася", "4 2 2")
    second = ask_fighter("Петя", "2 4 2")
    mode = ask_mode()
    print(first.introduce())
    print(second.introduce())
    if mode != "3":
        show_fight(first, second, ask_action if mode == "2" else random_action)
    show_statistics(first, second, 1000)


if __name__ == "__main__":
    try:
        main()
    except (EOFError, KeyboardInterrupt):
        print("Игра прервана.")
