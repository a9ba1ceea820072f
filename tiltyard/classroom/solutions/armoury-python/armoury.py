"""Амуниция рыцаря: образцовое решение с иерархией классов. Запуск: python armoury.py

Задание предписывает английские надписи и запрещает коллекции, поэтому амуниция лежит в кортеже.
Все поля закрыты: их имена начинаются с подчёркивания, а читают их через свойства и методы.
"""

import re
from abc import ABC, abstractmethod
from operator import attrgetter

MAIN_MENU = (
    "Print knight stats",
    "Show ammunition",
    "Equip ammunition",
    "Sort ammunition",
    "Search ammunition",
    "Exit",
)
FIELDS = ("Cost", "Weight")


class Stats:
    """Характеристики рыцаря складываются из всех его вещей."""

    def __init__(self) -> None:
        self._cost = self._weight = self._damage = self._protection = 0

    def add(self, *, cost: int = 0, weight: int = 0, damage: int = 0, protection: int = 0) -> None:
        self._cost += cost
        self._weight += weight
        self._damage += damage
        self._protection += protection

    def __str__(self) -> str:
        return (
            f"Ammunition cost: {self._cost}\n"
            f"Ammunition weight: {self._weight}\n"
            f"Ammunition damage: {self._damage}\n"
            f"Ammunition protection: {self._protection}"
        )


class Ammunition(ABC):
    """Любая вещь что-то весит и стоит, а на остальное влияет по-своему."""

    _power_name: str

    def __init__(self, weight: int, cost: int, power: int) -> None:
        self._weight = weight
        self._cost = cost
        self._power = power

    @property
    def weight(self) -> int:
        return self._weight

    @property
    def cost(self) -> int:
        return self._cost

    @classmethod
    def power_name(cls) -> str:
        """Сообщает, как у вещей этого вида называется третье число."""
        return cls._power_name

    def apply_to(self, stats: Stats) -> None:
        stats.add(cost=self._cost, weight=self._weight)
        self._add_power(stats)

    @abstractmethod
    def _add_power(self, stats: Stats) -> None:
        """Наследники отличаются именно этим поведением."""

    def __str__(self) -> str:
        fields = f"{self._power_name}={self._power}, weight={self._weight}, cost={self._cost}"
        return type(self).__name__ + "{" + fields + "}"


class Sword(Ammunition):
    _power_name = "damage"

    def _add_power(self, stats: Stats) -> None:
        stats.add(damage=self._power)


class Helmet(Ammunition):
    _power_name = "protection"

    def _add_power(self, stats: Stats) -> None:
        stats.add(protection=self._power)


KINDS = (Sword, Helmet)
Kit = tuple[Ammunition, ...]


class Knight:
    def __init__(self) -> None:
        self._kit: Kit = (Sword(weight=20, cost=30, power=10), Helmet(weight=10, cost=20, power=30))

    @property
    def kit(self) -> Kit:
        return self._kit

    def equip(self, item: Ammunition) -> None:
        self._kit = (*self._kit, item)

    def stats(self) -> Stats:
        stats = Stats()
        for item in self._kit:
            item.apply_to(stats)
        return stats

    def sorted_by(self, field: str) -> Kit:
        return tuple(sorted(self._kit, key=attrgetter(field)))

    def within(self, field: str, low: int, high: int) -> Kit:
        return tuple(item for item in self._kit if low <= getattr(item, field) <= high)


def ask_number(prompt: str) -> int:
    while True:
        print(prompt)
        answer = input().strip()
        if re.fullmatch("[0-9]{1,9}", answer):
            return int(answer)
        print("Invalid input. Enter a whole number from 0 to 999999999.")


def choose(title: str, options: tuple[str, ...]) -> str:
    print(title)
    for number, option in enumerate(options, 1):
        print(f"{number}. {option}")
    while not 1 <= (number := ask_number("Choose option:")) <= len(options):
        print(f"Invalid input. Enter a number from 1 to {len(options)}.")
    return options[number - 1]


def print_kit(kit: Kit) -> None:
    for item in kit:
        print(item)
    if not kit:
        print("Nothing found.")


def equip(knight: Knight) -> None:
    names = tuple(kind.__name__ for kind in KINDS)
    name = choose("What kind of ammunition do you want to equip?", names)
    kind = KINDS[names.index(name)]
    weight = ask_number(f"Input {name.lower()} weight:")
    cost = ask_number(f"Input {name.lower()} cost:")
    power = ask_number(f"Input {name.lower()} {kind.power_name()}:")
    knight.equip(kind(weight, cost, power))


def search(knight: Knight) -> None:
    field = choose("Choose search field:", FIELDS).lower()
    low = ask_number(f"Input minimum {field}: ")
    high = ask_number(f"Input maximum {field}: ")
    if low > high:
        print("The minimum is above the maximum.")
    else:
        print_kit(knight.within(field, low, high))


def main() -> None:
    knight = Knight()
    while (option := choose("Main menu:", MAIN_MENU)) != "Exit":
        if option == "Print knight stats":
            print(knight.stats())
        elif option == "Show ammunition":
            print_kit(knight.kit)
        elif option == "Equip ammunition":
            equip(knight)
        elif option == "Sort ammunition":
            print_kit(knight.sorted_by(choose("Choose sort type:", FIELDS).lower()))
        else:
            search(knight)
    print("Bye!")


if __name__ == "__main__":
    try:
        main()
    except (EOFError, KeyboardInterrupt):
        print("Bye!")
