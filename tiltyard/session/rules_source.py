"""Finds the rules that the user names by a preset, a file or a mapping."""

import os
from collections.abc import Mapping
from typing import Any

from tiltyard.core.errors import Refusal, excerpt
from tiltyard.session.libraries import needing_libraries
from tiltyard.session.spec import GameSpec

RulesSource = str | os.PathLike[str] | Mapping[str, object]
"""A preset's name, a rules file's path, or the keys and values that such a file would hold."""


def rules_from(spec: GameSpec, source: RulesSource) -> Any:
    presets = spec.game().presets
    if isinstance(source, str | os.PathLike) and os.fspath(source).lower() in presets:
        return presets[os.fspath(source).lower()]
    from tiltyard.store.rules_file import RulesFormat, read_rules, rules_of, spellings

    game = RulesFormat(spec.name, presets, spec.russian_names)
    if isinstance(source, Mapping):
        known = spellings(game)
        return rules_of(game, {known.get(key, key): plain(source[key]) for key in source}, {})
    if not isinstance(source, str | os.PathLike):
        raise Refusal(
            "rules are a preset's name, a file or a mapping, not {value}",
            value=excerpt(repr(source)),
        )
    if not os.path.exists(path := os.fspath(source)):
        raise Refusal(
            "{place}: there is no such file, and no such preset ({presets})",
            place=path,
            presets=", ".join(presets),
        )
    with needing_libraries():
        return read_rules(game, path)


def plain(value: Any) -> Any:
    """Converts NumPy's numbers and arrays to Python's own, and leaves anything else as it is."""
    if isinstance(value, Mapping):
        return {key: plain(one) for key, one in value.items()}
    if getattr(value, "ndim", 0) or isinstance(value, list | tuple):
        return [plain(one) for one in value]
    if getattr(getattr(value, "dtype", None), "kind", "") == "f":
        return float(str(value))  # Without `str`, a float32's 0.1 would become 0.10000000149.
    return value.item() if hasattr(value, "dtype") else value
