"""Charts of the findings, and diagrams of the program."""

import logging
import os

from tiltyard.store.home import cache_folder

# Before matplotlib loads: its font list is a cache like any other, and one that it can do without.
os.environ.setdefault("MPLCONFIGDIR", os.path.join(cache_folder(), "matplotlib"))
logging.getLogger("matplotlib").setLevel(logging.ERROR)
