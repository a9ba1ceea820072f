"""The armourer: what he lays out for this knight, and what it costs."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations

from tiltyard.games.armoury.rules.knight import Knight
from tiltyard.games.campaign.rules.content import WARES, Ware
from tiltyard.games.campaign.rules.parameters import WARES_ON_SALE
from tiltyard.games.campaign.rules.run import Run


def stocks(run: Run) -> Iterable[tuple[str, ...]]:
    useful = [name for name in WARES if is_of_use(run, name)]
    return combinations(useful, min(WARES_ON_SALE, len(useful)))


def price(run: Run, name: str) -> int:
    return run.price(int(WARES[name].item.cost))


def bought(run: Run, name: str) -> Run:
    return run._replace(gold=run.gold - price(run, name), kit=(*run.kit, name))


def is_of_use(run: Run, name: str) -> bool:
    """Whether it would do anything for him, its weight aside."""
    if name in run.kit:
        return False
    (lists, road), (better_lists, better_road) = _merits(run.kit), _merits((*run.kit, name))
    has_knack = WARES[name] != Ware(WARES[name].item)
    is_stronger = bought(run, name).sheet.fighter.strength > run.sheet.fighter.strength
    return (
        is_stronger
        or better_lists != lists
        or (run.has_road_ahead and (better_road != road or has_knack))
    )


@lru_cache(maxsize=4096)
def _merits(kit: tuple[str, ...]) -> tuple[tuple[object, ...], tuple[object, ...]]:
    """What a kit gives in the lists, strength aside, and on the road."""
    stats = Knight(tuple(WARES[name].item for name in kit)).stats
    agility = sum(WARES[name].agility for name in kit)
    lists = (stats.head + stats.body, stats.charge, agility)
    return lists, (stats.melee, stats.volley, stats.parry)
