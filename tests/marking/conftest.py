import sys
from functools import partial
from importlib.util import find_spec

import pytest

from tiltyard.classroom.marking import running
from tiltyard.classroom.marking.hosts import python
from tiltyard.classroom.marking.marker import STATEMENTS, mark
from tiltyard.classroom.marking.project import find_project
from tiltyard.sandbox.box import opened

if sys.platform != "linux" or not find_spec("nono_py"):
    collect_ignore_glob = ["test_*.py"]


@pytest.fixture(scope="module")
def marked():
    """Marks a program that is given as its files, or as the text of main.py."""
    with opened(tools=running.tools(), modules=[python.__name__]) as sandbox:

        def run(name, files, seed=1):
            files = files if isinstance(files, dict) else {"main.py": files}
            data = {
                path: one.encode() if isinstance(one, str) else one for path, one in files.items()
            }
            project = find_project(data, STATEMENTS[name].topic)
            build = partial(running.built, sandbox, sandbox.take_in(), project)
            return mark(STATEMENTS[name], project, build, seed)

        yield run
