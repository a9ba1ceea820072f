"""Rules objects: frozen dataclasses whose fields know their own limits."""

from collections.abc import Mapping
from dataclasses import Field, field, fields, replace
from typing import Any, ClassVar, NamedTuple, Self, TypeVar

from tiltyard.core.errors import BadRule, excerpt
from tiltyard.core.names import unknown_key

T = TypeVar("T")

UNIT = 100
"""Fractional rules values have two decimals at most, so hundredths count them exactly."""


def units(amount: float) -> int:
    return round(amount * UNIT)


class Limits(NamedTuple):
    low: float
    high: float
    russian: str  # A rules file may spell the key so too.


class Named(tuple[tuple[str, int], ...]):
    """A setting with a whole number for each name. It holds sorted pairs, as rules are hashed."""


def setting(default: T, low: float, high: float, russian: str) -> T:
    """A field of a rules object. The default's type is the only type that it accepts."""
    return field(default=default, metadata={"limits": Limits(low, high, russian)})


class Rules:
    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]

    def __post_init__(self) -> None:
        for spec in fields(self):
            value = getattr(self, spec.name)
            checked = _checked(spec.name, value, spec.default, spec.metadata["limits"])
            object.__setattr__(self, spec.name, checked)
        self.check_together()

    def check_together(self) -> None:
        """Refuses values that are each within limits but contradict one another."""

    @classmethod
    def limits(cls) -> dict[str, Limits]:
        return {spec.name: spec.metadata["limits"] for spec in fields(cls)}

    def values(self) -> dict[str, Any]:
        """The values as JSON holds them."""
        values = {key: getattr(self, key) for key in self.limits()}
        for key, value in values.items():
            if isinstance(value, tuple):
                values[key] = dict(value) if isinstance(value, Named) else list(value)
        return values

    def changed(self, values: Mapping[str, object]) -> Self:
        known = self.limits()
        for key in values:
            if key not in known:
                raise unknown_key(key, known)
        return replace(self, **values)


def check_range(key: str, bounds: tuple[int, int]) -> None:
    if bounds[0] > bounds[1]:
        raise BadRule(
            "{key} must give the lower bound first, not {value}", key=key, value=list(bounds)
        )


def _checked(key: str, value: Any, default: object, limits: Limits) -> Any:
    """Returns the value in the type of its default, or refuses it."""
    low, high, _russian = limits
    shown = excerpt(f'"{value}"' if isinstance(value, str) else value)
    facts = {"key": key, "low": low, "high": high, "value": shown}

    def fits(number: Any, steps: int) -> bool:
        within = type(number) in (int, float) and low <= number <= high
        return within and abs(number * steps - round(number * steps)) < 1e-9

    if isinstance(default, bool):
        if not isinstance(value, bool):
            raise BadRule("{key} must be true or false, not {value}", **facts)
        return value
    if isinstance(default, int):
        if not fits(value, 1):
            raise BadRule("{key} must be a whole number from {low} to {high}, not {value}", **facts)
        return round(value)
    if isinstance(default, Named):
        if not isinstance(value, Mapping | Named):
            raise BadRule('{key} must be written as {key}."name" = number, not {value}', **facts)
        numbers = {
            str(name): _checked(f"{key}.{excerpt(name)}", number, 0, limits)
            for name, number in dict(value).items()
        }
        return Named(sorted(numbers.items()))
    if isinstance(default, tuple):
        listed = isinstance(value, list | tuple) and len(value) == len(default)
        if not (listed and all(fits(number, 1) for number in value)):
            raise BadRule(
                "{key} must be a list of {count} whole numbers from {low} to {high}, not {value}",
                count=len(default),
                **facts,
            )
        return tuple(map(round, value))
    if not fits(value, UNIT):
        raise BadRule(
            "{key} must be a number from {low} to {high} with at most two decimals, not {value}",
            **facts,
        )
    return float(value)
