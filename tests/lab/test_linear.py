from concurrent.futures import ThreadPoolExecutor

import highspy
import numpy as np
import pytest

from tiltyard.solving.linear import minimise


def ours():
    return list(minimise(np.array([1.0, 2.0]), ([[1, 0]], [0.25]), ([[1, 1]], [1]))) == [0.25, 0.75]


def the_notebooks():
    solver = highspy.Highs()
    solver.setOptionValue("output_flag", False)
    solver.setOptionValue("threads", 2)
    solver.maximize(solver.addVariable(0, 1))
    return solver.getModelStatus() == highspy.HighsModelStatus.kOptimal


@pytest.mark.parametrize("solves", [(the_notebooks, ours), (ours, the_notebooks)])
def test_a_notebook_may_use_highs_with_its_own_number_of_threads(solves):
    with ThreadPoolExecutor(1) as notebook:  # HiGHS has not yet been used in a new thread.
        assert list(notebook.map(lambda solve: solve(), solves * 2)) == [True] * 4
