"""Linear programs, solved by HiGHS to tolerances far below its usual ones."""

from typing import Any

from scipy.optimize import linprog

from tiltyard.lab.arrays import Array

_OPTIONS: Any = {"primal_feasibility_tolerance": 1e-10, "dual_feasibility_tolerance": 1e-10}


def minimise(cost: Array, **constraints: Any) -> Any:
    result = linprog(cost, method="highs-ds", options=_OPTIONS, **constraints)
    if not result.success:
        raise ArithmeticError(result.message)
    return result
