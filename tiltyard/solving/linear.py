"""Linear programs, solved by HiGHS as exactly as it can."""

from typing import Any

from scipy.optimize import linprog

from tiltyard.core.errors import Refusal
from tiltyard.solving.arrays import Array

_TIGHT = {"primal_feasibility_tolerance": 1e-10, "dual_feasibility_tolerance": 1e-10}
# Looser settings follow the tight ones, which can fail on nearly equal rows (two similar builds).
_ATTEMPTS: tuple[tuple[Any, Any], ...] = (
    ("highs-ds", _TIGHT),
    ("highs-ds", _TIGHT | {"presolve": False}),
    ("highs-ds", {}),
    ("highs-ds", {"presolve": False}),
    ("highs-ipm", {"maxiter": 1000}),
)


def minimise(cost: Array, **constraints: Any) -> Any:
    for method, options in _ATTEMPTS:
        result = linprog(cost, method=method, options=options, **constraints)
        if result.success:
            return result
    raise Refusal(
        "a linear program for these rules cannot be solved ({cause}); change them slightly",
        cause=result.message,
    )
