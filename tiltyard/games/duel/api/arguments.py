"""Builds and rules as Python users give them."""

from collections.abc import Sequence
from typing import Any

from tiltyard.core.errors import Refusal, excerpt
from tiltyard.frontends.arguments import three_counts
from tiltyard.games.duel.rules.fighters import parse_build
from tiltyard.games.duel.rules.parameters import Build, DuelRules
from tiltyard.games.duel.spec import DuelSpec
from tiltyard.session.rules_source import RulesSource, rules_from

BuildSource = str | Sequence[int]
DEFAULT_BUILDS = ("4/2/2", "2/4/2")


def build_from(given: BuildSource) -> Build:
    if isinstance(given, str):
        return parse_build(given)
    if not (stats := three_counts(given)):
        raise Refusal("a build is '4/2/2' or (4, 2, 2), not {value}", value=excerpt(repr(given)))
    return Build(*stats)


def builds_from(given: Any) -> tuple[Build, Build]:
    try:
        first, second = [given] if isinstance(given, str) else given
    except (TypeError, ValueError):
        raise Refusal(
            "builds are a pair, such as ('4/2/2', '2/4/2'), not {value}", value=excerpt(repr(given))
        ) from None
    return build_from(first), build_from(second)


def duel_rules(given: RulesSource) -> DuelRules:
    rules: DuelRules = rules_from(DuelSpec(), given)
    return rules
