"""The browser's one way to run a user's code: a second Python, with no network and no storage.

client/worker/confinement.ts sets that Python up. Calls go to it pickled. The user's code can
forge whatever comes back, so that is only JSON, and the caller must check it.
"""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from itertools import accumulate
from typing import Any, Protocol

from tiltyard.core.errors import Refusal
from tiltyard.i18n.language import N_

BROKEN = N_("The bot broke the Python that ran it, and was stopped.")
_FAULTS = {
    "hung": N_("The bot did not answer in time, and was stopped. Look for an endless loop."),
    "unconfined": N_(
        "The bot was not run: its sandbox could not be set up. Check the connection, or try "
        "another browser."
    ),
}
_MAX_DEPTH = 16  # Very deep JSON overflows the browser's stack, which Python cannot survive.


class Unanswered(Exception):
    """A call has gone to the confined Python. The task is run again when the answer is here."""


class Stopped(Refusal):
    """The confined Python hung, broke down or could not start. No game is lost by that."""


class Host(Protocol):
    def call_confined(self, call: bytes, seconds: float) -> None:
        """Starts the confined Python if there is none. The answer comes later, to `take`."""

    def stop_confined(self) -> None: ...


class Confinement:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._last_call: object = None
        self._ending = self._text = ""

    def call(
        self, function: Callable[..., object], *arguments: object, seconds: float, afresh: bool
    ) -> Any:
        """Calls a function of this package in the confined Python, or with `afresh` in a new one.

        A worker cannot block to wait, so this raises `Unanswered`. The same call, made again,
        returns what the function returned.
        """
        if (call := (function, arguments)) != self._last_call:
            import pickle

            if afresh:
                self.stop()
            self._last_call = call
            self._host.call_confined(pickle.dumps(call), seconds)
            raise Unanswered
        if self._ending == "answered" and _depth_of(self._text) <= _MAX_DEPTH:
            with suppress(ValueError):
                return json.loads(self._text)
        self.stop()
        raise Stopped(_FAULTS.get(self._ending, BROKEN))

    def take(self, ending: str, text: str) -> None:
        """Takes how the last call ended, and the text of its answer."""
        self._ending, self._text = ending, text

    def stop(self) -> None:
        if self._last_call:
            self._last_call = None
            self._host.stop_confined()


current: Confinement | None = None
"""The browser's engine sets this. It is None everywhere else."""


def answer(call: bytes) -> str:
    """The other end of `Confinement.call`, which runs in the confined Python."""
    import pickle

    function, arguments = pickle.loads(call)
    return json.dumps(function(*arguments))


def _depth_of(text: str) -> int:
    """How deeply the JSON's brackets are nested, leaving out those in its strings."""
    brackets = "".join(re.findall(r'"(?:[^"\\]|\\.)*+"?|([][{}])', text))
    return max(accumulate(1 if one in "[{" else -1 for one in brackets), default=0)
