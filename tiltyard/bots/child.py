"""The program that runs a bot file. Lines of JSON come in, and a line goes out for each."""

import json
import os
import pickle
import sys
from functools import cache
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import module_from_spec
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

from tiltyard.bots.asking import ask, forfeit, is_positional, raised
from tiltyard.bots.lifeline import exit_with_parent
from tiltyard.bots.seeding import GlobalDice
from tiltyard.bots.wire import line_of, plain_refusal, restored_field
from tiltyard.core.errors import Refusal

_view_type = cache(resolve_name)


def serve(spec: str) -> None:
    # The pipes move to private descriptors, so the bot's print() goes to standard error.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr

    def reply(answer: object, refusal: Refusal | None = None) -> None:
        replies.write(line_of([answer, refusal and plain_refusal(refusal)]))
        replies.flush()

    dice, path = GlobalDice(), os.path.abspath(spec.rpartition(":")[0])
    try:
        bot = _load(spec, path)
    except Refusal as refusal:
        reply(None, refusal)
        return
    reply(is_positional(bot))
    kept = pickle.dumps({})  # The last view's fields are kept where the bot cannot change them.
    for request in map(json.loads, requests):
        kind, known, views = _view_type(request["type"]), pickle.loads(kept), []
        for fields in request["views"]:
            known |= {name: restored_field(kind, name, one) for name, one in fields.items()}
            views.append(kind(**known))
        kept = pickle.dumps(known)
        dice.seed(request["seed"])
        try:
            reply(ask(bot, spec, views, path))
        except Refusal as refusal:
            reply(None, refusal)


def _load(spec: str, path: str) -> Any:
    given, _, name = spec.rpartition(":")
    try:
        bot = getattr(_imported(path), name, None)
        bot = bot() if isinstance(bot, type) else bot
    except BaseException as error:
        raise forfeit(spec, None, raised(error, path)) from None
    if not callable(bot):
        raise Refusal("{place}: there is no function '{name}' in this file", place=given, name=name)
    return bot


def _imported(path: str) -> ModuleType:
    """Imports the file under its own name, unless that would hide another module."""
    folder, file = os.path.split(path)
    name = file[: -len(".py")].replace(".", "_")
    if name in sys.modules or name in sys.stdlib_module_names:
        name += "_bot"
    sys.path.insert(0, folder)  # The bot may import the modules beside it.
    sys.argv = [path]
    sys.dont_write_bytecode = True  # Cached code would miss an edit made within the same second.
    spec = ModuleSpec(name, loader := SourceFileLoader(name, path), origin=path)
    spec.has_location = True  # This gives the bot its __file__.
    sys.modules[name] = module = module_from_spec(spec)
    loader.exec_module(module)
    return module


if __name__ == "__main__":
    exit_with_parent(int(sys.argv[2]))
    try:
        serve(sys.argv[1])
    except (OSError, json.JSONDecodeError, KeyboardInterrupt):
        os._exit(1)  # The game's process has ended, or the bot has asked to stop.
