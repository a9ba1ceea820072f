"""Which of the knight's items have had a part in what has just happened."""

from collections.abc import Iterable, Iterator

from tiltyard.games.saga.rules import events
from tiltyard.games.saga.rules.run import Run

# These give the effects behind an event, by its tag. In a duel the seat is that of whom it befell.
_IN_A_DUEL = {
    ("pierce", 1): "pierce half_pierce",
    ("turnips", 1): "heckle",
    ("primed", 0): "block_primes wound_primes",
    **{(tag, 0): tag for tag in ("flow", "snack")},
    **{(tag, 1): tag for tag in ("riposte", "glance", "barbs", "unmask", "thrown", "drain", "sap")},
}
_ELSEWHERE = {
    "drank": "thirst",
    "foraged": "forage",
    "bite": "armour",
    **dict.fromkeys(("hit", "heave", "guard"), "attack"),
    **{tag: tag for tag in ("volley", "thorns", "dodge", "momentum")},
}


def fired(run: Run, news: Iterable[object]) -> list[str]:
    causes = {cause for event in news for cause in _causes(event)}
    items = ((name, run.content.items[name]) for name in run.kit)
    return [
        name
        for name, item in items
        if f"technique {item.technique}" in causes
        or any(getattr(item.effects, cause, 0) > 0 for cause in causes)
    ]


def _causes(event: object) -> Iterator[str]:
    if isinstance(event, events.FightEvent | events.Recovered):
        yield from _ELSEWHERE.get(event.tag, "").split()
    if not isinstance(event, events.Exchanged):
        return
    (mine, his), befell = event.kinds, {(one.tag, one.seat) for one in event.happened}
    yield f"technique {event.moves[0]}"
    yield from (cause for one in befell for cause in _IN_A_DUEL.get(one, "").split())
    if ("hit", 1) in befell:
        yield "kick" if mine == "rest" else mine
        yield {"rest": "punish", "block": ""}.get(his, "clash")
    if mine == "rest":
        yield from ("recovery", "padding" * (("hit", 0) in befell))
