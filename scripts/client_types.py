"""Write the browser client's types from the Python annotations: python -m scripts.client_types"""

import json
from collections.abc import Sequence
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from scripts.libraries import ROOT
from tiltyard.frontends.web.plain import NOT_SENT
from tiltyard.frontends.web.words import page_words
from tiltyard.games.armoury.view import Equipped, KitView
from tiltyard.games.cards.rules import events as cards
from tiltyard.games.cards.view import EndingView, TableView
from tiltyard.games.duel.rules.game import Round
from tiltyard.games.duel.view import FieldView
from tiltyard.games.hero.rules import events as hero
from tiltyard.games.hero.view import RoadView
from tiltyard.games.puzzle.rules.game import BegunAgain
from tiltyard.games.puzzle.view import PuzzleView
from tiltyard.games.saga.rules import events as saga
from tiltyard.games.saga.view import RunView
from tiltyard.i18n.lines import Blocks, Tone
from tiltyard.session.screen import Frame, View
from tiltyard.session.sprites import Sprite
from tiltyard.session.view import TextView

PATH = ROOT / "tiltyard/frontends/web/client/types.ts"
VIEWS = TextView | RoadView | FieldView | TableView | EndingView | KitView | RunView | PuzzleView
EVENTS = hero.Event | Round | cards.Event | Equipped | saga.Event | BegunAgain

_ALIASES = {
    "View": VIEWS,
    "GameEvent": EVENTS,
    "Block": get_args(Blocks)[0],
    "Tone": Tone,
    "Sprite": Sprite,
}
_NAMES: dict[Any, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    # The session knows no game, so its annotations cannot list their views and events.
    View: "View",
    object: "GameEvent",
    **{annotation: name for name, annotation in _ALIASES.items()},
}


class _Writer:
    def __init__(self) -> None:
        self.interfaces: dict[str, str] = {}
        self._classes: dict[str, type] = {}

    def name(self, annotation: Any) -> str:
        return _NAMES.get(annotation) or self.spelled_out(annotation)

    def spelled_out(self, annotation: Any) -> str:
        origin, parts = get_origin(annotation), get_args(annotation)
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (Union, UnionType):
            return " | ".join(map(self.name, parts))
        if origin in (list, Sequence) or (origin is tuple and parts[-1] is ...):
            element = self.name(parts[0])
            return f"({element})[]" if " | " in element else f"{element}[]"
        if origin is tuple:
            return f"[{', '.join(map(self.name, parts))}]"
        if hasattr(annotation, "_fields"):
            return self._interface(annotation)
        raise TypeError(f"{annotation} cannot be sent to the browser")

    def _interface(self, kind: type) -> str:
        """A game's types begin with its name, since several games have an `Item` or a `Preview`."""
        _package, layer, game, *_rest = kind.__module__.split(".")
        name = game.title() * (layer == "games") + kind.__name__
        if name not in self._classes:
            self._classes[name] = kind
            hints = [pair for pair in get_type_hints(kind).items() if pair[0] not in NOT_SENT]
            fields = "".join(f"  {field}: {self.name(hint)};\n" for field, hint in hints)
            self.interfaces[name] = f"export interface {name} {{\n{fields}}}\n"
        elif self._classes[name] is not kind:
            raise TypeError(f"Two types are named {name}")
        return name


def client_types() -> str:
    writer = _Writer()
    writer.name(Frame)
    aliases = {name: writer.spelled_out(annotation) for name, annotation in _ALIASES.items()}
    aliases["Word"] = " | ".join(map(json.dumps, page_words()))
    return "\n".join(
        [
            "// Do not edit: `python -m scripts.client_types` writes this from Python's types.\n",
            *(_alias(name, text) for name, text in aliases.items()),
            *(writer.interfaces[name] for name in sorted(writer.interfaces)),
        ]
    )


def _alias(name: str, text: str) -> str:
    members = text.split(" | ")
    body = "".join(f"\n  | {one}" for one in members) if members[1:] else f" {text}"
    return f"export type {name} ={body};\n"


if __name__ == "__main__":
    PATH.write_text(client_types(), encoding="utf-8", newline="\n")
