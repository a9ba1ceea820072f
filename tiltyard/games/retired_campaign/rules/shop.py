"""The town's shop: which wares it offers this knight, and what they cost."""

from collections.abc import Iterable
from itertools import combinations

from tiltyard.games.retired_campaign.rules import content
from tiltyard.games.retired_campaign.rules.content import CURSES, WARES, Ware
from tiltyard.games.retired_campaign.rules.run import Run


def stocks(run: Run) -> Iterable[tuple[str, ...]]:
    useful = [name for name in WARES if is_of_use(run, name)]
    return combinations(useful, min(content.WARES_ON_SALE, len(useful)))


def price(run: Run, move: str) -> int:
    """The price of the inn, of a lesson, or of the ware that the move buys."""
    lesson = content.LESSON_PRICE + content.LESSON_RISE * run.lessons
    services = {"inn": content.INN_PRICE, "lesson": lesson}
    gold = services.get(move) or int(WARES[move.removeprefix("buy ")].item.cost)
    return gold * CURSES[run.curse].prices // 100


def bought(run: Run, name: str) -> Run:
    return run._replace(gold=run.gold - price(run, f"buy {name}"), kit=(*run.kit, name))


def is_of_use(run: Run, name: str) -> bool:
    """Whether the ware would improve anything for the knight, ignoring its weight."""
    if name in run.kit:
        return False
    ware, now, then = WARES[name], run.sheet, bought(run, name).sheet
    old, new = now.stats, then.stats
    is_stronger = then.fighter.strength > now.fighter.strength
    in_tourney = (old.head + old.body, old.charge) != (new.head + new.body, new.charge)
    on_road = (old.melee, old.volley, old.parry) != (new.melee, new.volley, new.parry)
    on_road |= ware != Ware(ware.item)
    has_road_ahead = len(run.slain) < content.KILLS_BY_CHAPTER[-1]
    return is_stronger or in_tourney or ware.agility > 0 or (has_road_ahead and on_road)
