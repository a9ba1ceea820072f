"""The program that runs a bot file. Pickled views come in, and a report goes out for each list."""

import json
import os
import pickle
import sys
from contextlib import suppress
from typing import Any

from tiltyard.bots import reports
from tiltyard.bots.seeding import GlobalDice


def main() -> None:
    name = sys.argv[1]
    # The pipes move to private descriptors, so the bot's print() goes to standard error.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    printed = os.fdopen(2, "w", 1, "utf-8", "backslashreplace", closefd=False)
    sys.stdout = sys.stderr = sys.stderr if os.isatty(2) else printed
    sys.argv = [os.path.abspath(name.rpartition(":")[0])]
    sys.path.insert(0, os.path.dirname(sys.argv[0]))  # The bot may import the modules beside it.
    sys.dont_write_bytecode = True  # Cached code would miss an edit made within the same second.
    dice = GlobalDice()
    unpack: Any = None
    result, cause = reports.load(name)
    try:
        while True:
            if cause:
                with suppress(ValueError):  # The bot may have closed it.
                    printed.flush()
            if not cause and isinstance(result, list) and len(result) == len(result[0]) == 1:
                [line] = result[0]  # A lone move needs no JSON.
            else:
                line = json.dumps([result, cause])
            replies.write(f"{line}\n".encode())
            replies.flush()
            news, packed, views, seed = pickle.load(requests)
            unpack = news or unpack
            if seed is not None:
                dice.seed(seed)
            result, cause = reports.move(name, [unpack(packed)] if packed else views)
    except (OSError, EOFError, pickle.UnpicklingError, KeyboardInterrupt):
        os._exit(1)  # The game's process has ended, or the bot has asked to stop.
