"""Герой и чудовища: образцовое решение на классах и циклах. Запуск: python hero.py"""

import random

LOW, HIGH = 5, 30  # В этих границах лежат все случайные числа игры.
KILLS_TO_WIN = 10


def ask(question: str) -> str:
    """Повторяет вопрос, пока игрок не введёт 1 или 2."""
    while True:
        print(question)
        answer = input().strip()
        if answer in ("1", "2"):
            return answer
        print("Некорректный ввод. Введите 1 или 2.")


def plural(number: int, one: str, few: str, many: str) -> str:
    """Согласует слово с числом: 1 жизнь, 2 жизни, 5 жизней."""
    if number % 10 == 1 and number % 100 != 11:
        return f"{number} {one}"
    if 2 <= number % 10 <= 4 and not 12 <= number % 100 <= 14:
        return f"{number} {few}"
    return f"{number} {many}"


class Knight:
    def __init__(self) -> None:
        self.lives = 10
        self.attack = 10
        self.kills = 0
        self.is_alive = True

    def describe(self) -> str:
        return f"Жизни: {self.lives}. Сила удара: {self.attack}. Побеждено: {self.kills}."


class Encounter:
    """То, что встречается на дороге. Каждый наследник действует на рыцаря по-своему."""

    def meet(self, knight: Knight) -> None:
        raise NotImplementedError


class Monster(Encounter):
    def __init__(self) -> None:
        self.lives = random.randint(LOW, HIGH)
        self.attack = random.randint(LOW, HIGH)

    def meet(self, knight: Knight) -> None:
        lives = plural(self.lives, "жизнью", "жизнями", "жизнями")
        print(f"Вы встретили чудовище с {lives} и с силой удара {self.attack}.")
        if ask("1-атаковать чудовище, 2-убежать") == "1":
            self.fight(knight)
        else:
            print("Вы убежали, чтобы набраться сил.")

    def fight(self, knight: Knight) -> None:
        # В задании сказано «превосходит», поэтому оба сравнения строгие.
        if self.attack > knight.lives:
            knight.lives = 0
            knight.is_alive = False
            print("Чудовище оказалось сильнее.")
            return
        knight.lives -= self.attack
        print(f"Чудовище отнимает у вас {plural(self.attack, 'жизнь', 'жизни', 'жизней')}.")
        if knight.attack > self.lives:
            knight.kills += 1
            print("Вы победили чудовище!")
        else:
            print("Ваш удар слишком слаб, и чудовище уходит.")


class Apple(Encounter):
    def __init__(self) -> None:
        self.lives = random.randint(LOW, HIGH)

    def meet(self, knight: Knight) -> None:
        knight.lives += self.lives
        gain = plural(self.lives, "жизнь", "жизни", "жизней")
        print(f"Вы съели яблочко и получили {gain}. Теперь жизней: {knight.lives}.")


class Sword(Encounter):
    def __init__(self) -> None:
        self.attack = random.randint(LOW, HIGH)

    def meet(self, knight: Knight) -> None:
        print(f"Вы нашли меч с силой атаки {self.attack}.")
        if ask("1-взять меч себе выбросив старый, 2-пройти мимо меча") == "1":
            knight.attack = self.attack
            print("Вы взяли новый меч.")
        else:
            print("Вы прошли мимо.")


class Game:
    def __init__(self) -> None:
        self.knight = Knight()

    def play(self) -> None:
        print(f"Вы рыцарь. Победите {KILLS_TO_WIN} чудовищ и спасите королевство!")
        while self.knight.is_alive and self.knight.kills < KILLS_TO_WIN:
            print()
            print(self.knight.describe())
            kind = random.choice([Monster, Apple, Sword])
            kind().meet(self.knight)
        print("Победа!" if self.knight.is_alive else "Игра окончена")


if __name__ == "__main__":
    try:
        Game().play()
    except (EOFError, KeyboardInterrupt):
        print("Игра прервана.")
