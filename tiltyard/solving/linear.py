"""Linear programs, solved by HiGHS as exactly as it can."""

from typing import Any

import highspy
import numpy as np
from numpy.typing import ArrayLike

from tiltyard.core.errors import Refusal
from tiltyard.solving.arrays import Array

_USUAL: dict[str, Any] = {"output_flag": False, "solver": "simplex", "presolve": "on", "threads": 1}
_TIGHT = {"primal_feasibility_tolerance": 1e-10, "dual_feasibility_tolerance": 1e-10}
# Looser settings follow the tight ones, which can fail on nearly equal rows (two similar builds).
_ATTEMPTS: tuple[dict[str, Any], ...] = (
    _TIGHT,
    {**_TIGHT, "presolve": "off"},
    {},
    {"presolve": "off"},
    {"solver": "ipm", "ipm_iteration_limit": 1000, "simplex_iteration_limit": 1000},
)
Rows = tuple[ArrayLike, ArrayLike]
"""A matrix, and what its product with the variables is compared with."""


def minimise(cost: Array, at_most: Rows, equal: Rows, free: int = 0) -> Array:
    """The variables of the least cost. All but the last `free` of them are at least 0."""
    program = _program(cost, at_most, equal, free)
    for options in _ATTEMPTS:
        solver = highspy.Highs()  # type: ignore[no-untyped-call]
        for name, value in (_USUAL | options).items():
            solver.setOptionValue(name, value)
        solver.passModel(program)
        _run(solver)
        if solver.getModelStatus() == highspy.HighsModelStatus.kOptimal:
            return np.array(solver.getSolution().col_value)
    raise Refusal(
        "a linear program for these rules cannot be solved ({cause}); change them slightly",
        cause=solver.modelStatusToString(solver.getModelStatus()),
    )


def _run(solver: Any) -> None:
    """Runs HiGHS without upsetting a notebook that uses it too. A thread's first solve starts a
    pool of workers, and HiGHS then refuses any other pool size. So a pool that we start is stopped
    at once, and one that the caller started is used as it is."""
    solver.run()
    if solver.getModelStatus() == highspy.HighsModelStatus.kNotset:
        solver.setOptionValue("threads", 0)
        solver.run()
    else:
        solver.resetGlobalScheduler(True)  # Despite its name, it acts on this thread alone.


def _program(cost: Array, at_most: Rows, equal: Rows, free: int) -> Any:
    matrix = np.vstack([at_most[0], equal[0]])
    program: Any = highspy.HighsLp()
    program.num_row_, program.num_col_ = matrix.shape
    program.col_cost_, program.col_upper_ = cost, np.full(len(cost), np.inf)
    program.col_lower_ = np.append(np.zeros(len(cost) - free), np.full(free, -np.inf))
    program.row_lower_ = np.append(np.full(np.size(at_most[1]), -np.inf), equal[1])
    program.row_upper_ = np.append(at_most[1], equal[1])
    columns, rows = np.nonzero(matrix.T)  # HiGHS takes a sparse matrix, column by column.
    program.a_matrix_.start_ = np.searchsorted(columns, np.arange(len(cost) + 1))
    program.a_matrix_.index_, program.a_matrix_.value_ = rows, matrix[rows, columns]
    return program
