from decimal import Decimal

import pytest

from tiltyard.core.errors import Refusal
from tiltyard.games.armoury.rules.amounts import parse_amount
from tiltyard.games.armoury.rules.items import (
    FULL_CATALOGUE,
    Bow,
    Helmet,
    Lance,
    Mail,
    Shield,
    Sword,
)
from tiltyard.games.armoury.rules.knight import MAX_ITEMS, Knight


def item(kind, weight=10, cost=5, power=100):
    return kind(Decimal(weight), Decimal(cost), Decimal(power))


@pytest.mark.parametrize(
    ("kind", "total", "stat", "one", "two"),
    [
        (Sword, "damage", "melee", 100, 200),
        (Lance, "damage", "charge", 105, 105),
        (Bow, "damage", "volley", 200, 200),
        (Helmet, "protection", "head", 100, 100),
        (Mail, "protection", "body", 100, 200),
        (Shield, "protection", "parry", 50, 50),
    ],
)
def test_each_kind_acts_on_the_knight_in_its_own_way(kind, total, stat, one, two):
    for count, expected in ((1, one), (2, two)):
        stats = Knight((item(kind),) * count).stats._asdict()
        changed = {name: value for name, value in stats.items() if value}
        assert changed == {
            "weight": 10 * count,
            "cost": 5 * count,
            total: 100 * count,
            stat: expected,
        }


def test_the_kit_is_a_tuple_that_equipping_does_not_change():
    knight = Knight()
    assert type(knight.equipped_with(item(Bow)).kit) is tuple
    assert len(knight.kit) == 2
    with pytest.raises(Refusal, match="at most"):
        Knight((item(Bow),) * MAX_ITEMS).equipped_with(item(Bow))


def test_sorting_is_stable_ascending_and_only_a_view():
    kit = tuple(
        item(kind, cost=cost) for kind, cost in zip(FULL_CATALOGUE, (2, 1) * 3, strict=True)
    )
    knight = Knight(kit)
    assert knight.sorted_by("cost") == kit[1::2] + kit[::2]
    assert knight.kit == kit


def test_ranges_are_inclusive_and_skip_items_without_the_parameter():
    knight = Knight()
    assert knight.within("weight", 10, 20) == knight.kit
    assert knight.within("weight", 11, 19) == ()
    assert knight.within("damage", 0, 100) == knight.kit[:1]


def test_amounts():
    assert [parse_amount(text) for text in ("0", " 2,5 ", "1\u00a0200.25")] == [0, 2.5, 1200.25]
    for text in ("", "-1", "1,000", "1e3", "nan", "٣", "1000000001"):
        with pytest.raises(Refusal):
            parse_amount(text)
