"""Rules, however the user names them."""

import os
import warnings
from collections.abc import Callable, Mapping
from typing import Any

from tiltyard.core.errors import BadArgument, Refusal, excerpt
from tiltyard.session.spec import entry

RulesSource = str | os.PathLike[str] | Mapping[str, object]
"""A preset's name, a rules file's path, or the keys and values that such a file would hold."""


def _python_warning(cause: Refusal) -> None:
    warnings.warn(str(cause), stacklevel=2)


def rules_from(
    game: str, source: RulesSource, warn: Callable[[Refusal], None] = _python_warning
) -> Any:
    if isinstance(source, Mapping):
        from tiltyard.store.rules_file import rules_of, spellings

        known = spellings(game)
        return rules_of(game, {known.get(key, key): plain(source[key]) for key in source}, {})
    if not isinstance(source, str | os.PathLike):
        raise BadArgument(
            "rules are a preset's name, a file or a mapping, not {value}",
            value=excerpt(repr(source)),
        )
    presets, path = entry(game).presets, os.fspath(source)
    if path.lower() in presets:
        return presets[path.lower()]
    if not os.path.exists(path):
        raise Refusal(
            "{place}: there is no such file, and no such preset ({presets})",
            place=path,
            presets=", ".join(presets),
        )
    from tiltyard.store.rules_file import read_rules

    return read_rules(game, path, warn)


def plain(value: Any) -> Any:
    """NumPy's numbers and arrays as Python's own. Anything else is left for the caller to check."""
    if getattr(value, "ndim", 0) or isinstance(value, list | tuple):
        return [plain(one) for one in value]
    if getattr(getattr(value, "dtype", None), "kind", "") == "f":
        return float(str(value))  # A float32's 0.1 is 0.1 only in its own digits.
    return value.item() if hasattr(value, "dtype") else value
