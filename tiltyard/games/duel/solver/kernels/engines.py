"""The two ways to run a kernel, and the choice between them."""

import sys
from array import array
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from typing import Any, NamedTuple

from tiltyard.core.errors import Refusal
from tiltyard.games.duel.solver.kernels.machine_code import has_machine_code
from tiltyard.i18n.language import explain
from tiltyard.session.libraries import needing_libraries

# Plain Python gets through this many positions in the time that Numba takes to start.
_WORTH_LOADING = 15_000
_WORTH_COMPILING = 150_000


class Engine(NamedTuple):
    bind: Callable[..., Callable[..., Any]]
    """Takes a kernel and its first arguments, and returns a function of the rest."""
    zeros: Callable[[int], memoryview]


def _zeros(count: int) -> memoryview:
    return memoryview(array("d", [0.0]) * count)


PLAIN = Engine(partial, _zeros)


def engine_for(kernel: Callable[..., Any], positions: int) -> Engine:
    """Chooses the engine that will finish this job sooner, counting Numba's time to start."""
    if has_machine_code(kernel):
        pays = positions > _WORTH_LOADING or f"{__package__}.compiling" in sys.modules
    else:
        pays = positions > _WORTH_COMPILING
    with suppress(Refusal):
        return _compiled() if pays else PLAIN
    return PLAIN


@cache
def _fastest() -> Engine:
    """The compiled engine if Numba loads; otherwise the plain one, with a single warning."""
    try:
        return _compiled()
    except Refusal as cause:
        import logging

        slow = Refusal(
            "The lab goes on without its compiler, many times slower: {cause}.", cause=cause
        )
        logging.getLogger("tiltyard").warning(explain(slow))
        return PLAIN


def _compiled() -> Engine:
    with needing_libraries():
        from tiltyard.games.duel.solver.kernels import compiling
    return PLAIN if compiling.IS_DISABLED else Engine(compiling.bind, compiling.zeros)


LAB = Engine(lambda *given: _fastest().bind(*given), lambda count: _fastest().zeros(count))
"""The lab always compiles if it can, since the machine code also serves its later commands. Numba
is not loaded before it is used, as a cached answer needs none."""
