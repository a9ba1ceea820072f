"""Finds the modules that a first visit needs, by playing under Pyodide as a player begins."""

import json
import sys
from typing import Any

from tiltyard.frontends.web.engine import Engine
from tiltyard.session.spec import Games

_OPENINGS = ("F 1 2 1 N", "1 1 2 2 1 1 1 1 1 1")  # These begin the lessons, and a saga.


class _Host:
    """It stands for the worker, and wants no replies."""

    def __getattr__(self, _name: str) -> Any:
        return lambda *_arguments: None


def modules(games: Games) -> str:
    """Returns their names in JSON."""
    engine = Engine(games, _Host(), '{"language": "ru"}')
    for keys in _OPENINGS:
        for request in (["go", []], *(["choose", key] for key in keys.split())):
            engine.take_rows("{}", "[]")
            engine.handle(json.dumps(request))
            while engine.is_busy:
                engine.work()
            engine.changes()
            engine.reply()
    return json.dumps(list(sys.modules))
