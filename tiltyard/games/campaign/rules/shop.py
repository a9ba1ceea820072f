"""The town's shop: which wares it offers this knight, and what they cost."""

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
    """Whether the ware would improve anything for the knight, ignoring its weight."""
    if name in run.kit:
        return False
    (tourney, road), (new_tourney, new_road) = _bonuses(run.kit), _bonuses((*run.kit, name))
    has_bonus = WARES[name] != Ware(WARES[name].item)
    is_stronger = bought(run, name).sheet.fighter.strength > run.sheet.fighter.strength
    return (
        is_stronger
        or new_tourney != tourney
        or (run.has_road_ahead and (new_road != road or has_bonus))
    )


@lru_cache(maxsize=4096)
def _bonuses(kit: tuple[str, ...]) -> tuple[tuple[object, ...], tuple[object, ...]]:
    """Returns a kit's bonuses in a tourney (except strength), and its bonuses on the road."""
    stats = Knight(tuple(WARES[name].item for name in kit)).stats
    agility = sum(WARES[name].agility for name in kit)
    tourney = (stats.head + stats.body, stats.charge, agility)
    return tourney, (stats.melee, stats.volley, stats.parry)
