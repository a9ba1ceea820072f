"""What a process does between being forked by the keeper and becoming a confined program."""

import json
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple, NoReturn

from tiltyard.sandbox.limits import Limits
from tiltyard.sandbox.process import PYTHON_MODULE

_REPORT = 3  # the descriptor on which a failure to start is reported
_MOST_DESCRIPTORS = 2**16


class Order(NamedTuple):
    command: Sequence[str]
    folder: str
    limits: Limits


def launch(order: Order, pipes: Sequence[int], confine: Callable[[], None]) -> NoReturn:
    """`pipes` are the three standard streams and the report. A failure is reported as its error
    number, which is null if the process could not be confined, and its text."""
    status, report, is_confined = 1, pipes[_REPORT], False
    try:
        confine()
        for number, pipe in enumerate(pipes):
            os.dup2(pipe, number, inheritable=number != _REPORT)
        os.closerange(_REPORT + 1, _MOST_DESCRIPTORS)
        os.chdir(order.folder)
        os.environ.update(HOME=order.folder, TMPDIR=order.folder)
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        report, is_confined = _REPORT, True
        status = _become(order.command)
    except BaseException as error:
        code = (getattr(error, "errno", None) or 0) if is_confined else None
        os.write(report, json.dumps([code, str(error)]).encode())
    finally:
        os._exit(status)


def _become(command: Sequence[str]) -> int:
    """A module that the keeper has imported is run at once, and anything else replaces Python."""
    start, arguments = command[: len(PYTHON_MODULE)], list(command[len(PYTHON_MODULE) :])
    if tuple(start) != PYTHON_MODULE or arguments[0] not in sys.modules:
        for number in (signal.SIGPIPE, signal.SIGXFSZ):  # Python ignores these; programs do not.
            signal.signal(number, signal.SIG_DFL)
        os.execvp(command[0], list(command))
    os.close(_REPORT)
    sys.argv, status = arguments, 0
    try:
        sys.modules[arguments[0]].main()
        for thread in threading.enumerate()[1:]:
            thread.join(0 if thread.daemon else None)
    except SystemExit as stop:
        if isinstance(stop.code, int | None):
            status = stop.code or 0
        else:
            print(stop.code, file=sys.stderr)
            status = 1
    except BaseException:
        traceback.print_exc()
        status = 1
    with suppress(Exception):
        sys.stdout.flush()
    return status
