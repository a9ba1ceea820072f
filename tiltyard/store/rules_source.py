"""Rules, however the user names them."""

import os
from collections.abc import Mapping
from typing import Any

from tiltyard.core.errors import Refusal
from tiltyard.games.registry import entry

RulesSource = str | os.PathLike[str] | Mapping[str, object]
"""A preset's name, a rules file's path, or changes to the classic rules."""


def rules_from(game: str, source: RulesSource) -> Any:
    presets = entry(game).presets
    if isinstance(source, Mapping):
        return presets["classic"].changed(source)
    path = os.fspath(source)
    if path.lower() in presets:
        return presets[path.lower()]
    if not os.path.exists(path):
        raise Refusal(
            "{place}: there is no such file, and no such preset ({presets})",
            place=path,
            presets=", ".join(presets),
        )
    from tiltyard.store.rules_file import read_rules

    return read_rules(game, path)
