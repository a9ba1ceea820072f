"""Runs a student's Python program that reads views and prints moves by itself.

Its random numbers are seeded, and each line that it prints is flushed.
"""

import os
import runpy
import sys

from tiltyard.bots.seeding import GlobalDice


def main() -> None:
    _module, seed, *sys.argv = sys.argv
    sys.stdin = os.fdopen(0, encoding="utf-8", closefd=False)
    sys.stdout, sys.stderr = (
        os.fdopen(number, "w", 1, "utf-8", "backslashreplace", closefd=False) for number in (1, 2)
    )
    sys.path.insert(0, os.getcwd())
    GlobalDice().seed(int(seed))
    try:
        runpy.run_path(sys.argv[0], run_name="__main__")
    except Exception as error:
        trace = error.__traceback__
        while trace and trace.tb_frame.f_code.co_filename != sys.argv[0]:
            trace = trace.tb_next  # The lines of Tiltyard's own would only confuse a student.
        sys.excepthook(type(error), error.with_traceback(trace), trace)
        sys.exit(1)
