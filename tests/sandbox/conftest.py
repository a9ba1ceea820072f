import shutil
import sys
from importlib.util import find_spec

import pytest

from tiltyard.sandbox.box import opened

if sys.platform != "linux" or not find_spec("nono_py"):  # Elsewhere the probe is the test.
    collect_ignore_glob = ["test_*.py"]


@pytest.fixture(scope="module")
def sandbox():
    with opened(tools=list(filter(None, [shutil.which("cc")]))) as confined:
        yield confined
