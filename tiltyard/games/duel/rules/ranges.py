"""The values that a search may try for a key of the rules, written KEY=LOW:HIGH."""

import re
from collections.abc import Mapping, Sequence

from tiltyard.core.errors import Refusal, excerpt
from tiltyard.core.names import unknown_key
from tiltyard.core.rules import UNIT, units
from tiltyard.games.duel.rules.parameters import DuelRules

HEALTHS = "build_health"
Ranges = Mapping[str, Sequence[float]]
_FIXED = ("points", "stat_range", "round_limit")  # They decide which builds and fights there are.
_CHANCES = ("clash_chance", "strike_miss", "half_miss")
_MAX_STEPS = 100
_NUMBER = r"\s*([0-9]{1,9}(?:[.,][0-9]{1,2})?)\s*"


def default_ranges(rules: DuelRules) -> Ranges:
    """Varies the clash and the builds' healths, up to 24: more would take minutes to solve."""
    most = min(2 * rules.health, 24)
    return dict(
        [parse_range("clash_chance=0.02:0.2"), parse_range(f"{HEALTHS}={most // 6 or 1}:{most}")]
    )


def parse_range(text: str) -> tuple[str, Sequence[float]]:
    """Returns a key and its values. Chances go in hundredths, and other fractions in quarters,
    since finer steps would make the rules too large to solve."""
    if not (found := re.fullmatch(rf"\s*(\w+)\s*={_NUMBER}:{_NUMBER}", text)):
        raise Refusal(
            "write KEY=LOW:HIGH, such as strike_miss=0:0.3, not '{text}'", text=excerpt(text)
        )
    limits = DuelRules.limits()
    known = {key: key for key in limits} | {one.russian: key for key, one in limits.items()}
    if not (key := known.get(found[1].lower())):
        raise unknown_key(found[1], known)
    if key in _FIXED:
        raise Refusal("{key} cannot be varied; set it in a rules file", key=key)
    is_whole = not isinstance(getattr(DuelRules, key), float)
    step = UNIT if is_whole else 1 if key in _CHANCES else UNIT // 4
    low, high = (units(float(one.replace(",", "."))) for one in found.group(2, 3))
    least, most = limits[key][:2]
    if not units(least) <= low <= high <= units(most):
        raise Refusal(
            "{key} can be varied from {low} to {high}, the lower bound first",
            key=key,
            low=least,
            high=most,
        )
    amounts = range(-(-low // step) * step, high + 1, step)
    if not 1 <= len(amounts) <= _MAX_STEPS:
        raise Refusal(
            "{key} is varied in steps of {step}, and this range has {count} of them; it needs "
            "from 1 to {limit}",
            limit=_MAX_STEPS,
            key=key,
            step=format(step / UNIT, "g"),
            count=len(amounts),
        )
    return key, [one // UNIT if is_whole else one / UNIT for one in amounts]
