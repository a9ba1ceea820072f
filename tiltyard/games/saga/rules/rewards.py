"""What is on offer: the armourer's stock, and the techniques and items that a win brings."""

from tiltyard.games.saga.rules import duels, kit
from tiltyard.games.saga.rules.effects import acts_in_a_duel
from tiltyard.games.saga.rules.run import Run

_LAST_DAYS = 2  # With no more road than this ahead, gear for the road cannot pay for itself.


def wares(run: Run) -> list[str]:
    """The items that the armourer may add to his stock."""
    found = [name for name in run.content.common_items() if name not in run.stock]
    return [name for name in found if _is_of_use(run, name)] if run.content.rules.sifted else found


def drawable(run: Run) -> list[str]:
    """What the next reward may be. A run opens with techniques alone; later, one is enough."""
    techniques, known = run.content.techniques, (*duels.knights_moves(run), *run.rewards)
    if len(run.rewards) >= run.rewards_due:
        return []
    is_due = not (run.in_town and any(one in techniques for one in run.rewards))
    if is_due and (found := [name for name in techniques if name not in known]):
        return found
    common = run.content.common_items()
    return [name for name in common if name not in run.rewards and _is_of_use(run, name)]


def claims(run: Run) -> list[str]:
    """A technique that there is no room for is listed once for each one that it could replace."""
    is_full = len(run.learnt) >= run.content.rules.learnt
    return [
        f"claim {name} {old}".strip()
        for name in run.rewards
        for old in (run.learnt if is_full and name in run.content.techniques else [""])
    ]


def claimed(run: Run, name: str, old: str = "") -> Run:
    if name not in run.content.techniques:
        return kit.taken(run, name)
    learnt = [name if one == old else one for one in run.learnt] if old else [*run.learnt, name]
    return run._replace(learnt=tuple(learnt))


def _is_of_use(run: Run, name: str) -> bool:
    item = run.content.items[name]
    is_road_ahead = run.days_left > _LAST_DAYS
    return name not in run.kit and bool(
        is_road_ahead or item.technique or acts_in_a_duel(item.effects)
    )
