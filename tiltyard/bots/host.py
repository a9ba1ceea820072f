"""The process in which a bot file runs. Pickled requests come in, and pickled replies go out."""

import os
import pickle
import random
import runpy
import sys
import threading
import time
from typing import Any

from tiltyard.bots.asking import ask, forfeit, is_positional, raised
from tiltyard.core.errors import Refusal


def serve(spec: str) -> None:
    # The bot keeps print(), which goes to standard error, and cannot disturb the pipes.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    threading.Thread(target=_follow_parent, args=(os.getppid(),), daemon=True).start()

    def reply(message: object) -> None:
        pickle.dump(message, replies)
        replies.flush()

    random.seed(0)
    try:
        bot = _load(spec)
    except Refusal as refusal:
        reply(refusal)
        return
    reply(is_positional(bot))
    while requests.peek(1):
        seed, views = pickle.load(requests)
        random.seed(seed)
        try:
            reply(ask(bot, spec, views))
        except Refusal as refusal:
            reply(refusal)


def _load(spec: str) -> Any:
    path, _, name = spec.rpartition(":")
    sys.path.insert(0, os.path.dirname(os.path.abspath(path)))  # for the modules beside it
    try:
        bot = runpy.run_path(path, run_name="bot").get(name)
        bot = bot() if isinstance(bot, type) else bot
    except (Exception, SystemExit) as error:
        raise forfeit(spec, None, raised(error)) from None
    if not callable(bot):
        raise Refusal("{place}: there is no function '{name}' in this file", place=path, name=name)
    return bot


def _follow_parent(parent: int) -> None:
    """A hung bot must not outlive a game that was killed."""
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)


if __name__ == "__main__":
    serve(sys.argv[1])
