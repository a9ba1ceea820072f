"""Asking `./play` for the libraries that it left until a command needs them."""

import os
import sys
from collections.abc import Sequence
from importlib import invalidate_caches

from tiltyard.frontends.console.output import print_notice
from tiltyard.i18n.language import _, current

KERNELS = ("numba",)
WORKERS = ("joblib",)
SANDBOX = ("nono-py", "psutil", "pyseccomp")
OPTIMISER = ("cmaes",)
CHARTS = ("matplotlib",)
TEMPLATES = ("jinja2", "markupsafe")
WORD = ("python-docx", "lxml")
TOKENS = ("pygments",)
WORKBOOKS = ("openpyxl",)


def fetch(libraries: Sequence[str]) -> None:
    """Installs those of the libraries that `./play` has put off, if it started the program.

    If one cannot be installed, the command goes on without it, or says that it needs it.
    """
    pending = os.environ.get("TILTYARD_PENDING", "").split()
    if not (wanted := [library for library in libraries if library in pending]):
        return
    import subprocess

    message = _("Fetching what this command needs, which is done once: {libraries}...")
    print_notice(message.format(libraries=", ".join(wanted)))
    installer = [sys.executable, os.environ["TILTYARD_INSTALLER"], "--install", *wanted]
    subprocess.call(installer, env=dict(os.environ, LANGUAGE=current()))
    os.environ["TILTYARD_PENDING"] = " ".join(set(pending) - set(wanted))
    invalidate_caches()
