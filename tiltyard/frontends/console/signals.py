"""Signals that ask the program to end. Each is obeyed as Ctrl-C is, so that it tidies up first."""

import signal
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import NoReturn

ENDING = [one for one in signal.Signals if one.name in ("SIGTERM", "SIGHUP", "SIGQUIT")]


class Terminated(KeyboardInterrupt):
    def __init__(self, number: int) -> None:
        self.number = number


def status_after(stop: KeyboardInterrupt) -> int:
    """Returns the exit status that tells a shell which signal ended the program."""
    return 128 + (stop.number if isinstance(stop, Terminated) else signal.SIGINT)


@contextmanager
def handled(numbers: Iterable[int], handler: Callable[[int], object]) -> Iterator[None]:
    """Handles these signals inside the block. One that is ignored, as under `nohup`, stays so."""
    with ExitStack() as stack:
        for number in numbers:
            if (usual := signal.getsignal(number)) not in (signal.SIG_IGN, None):
                with suppress(ValueError):  # Only the main thread can handle signals.
                    signal.signal(number, lambda caught, _frame: handler(caught))
                    stack.callback(signal.signal, number, usual)
        yield


def raise_terminated(number: int) -> NoReturn:
    raise Terminated(number)
