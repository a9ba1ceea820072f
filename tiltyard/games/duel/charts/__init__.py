"""The lab's charts, drawn with matplotlib."""

import logging
import os

from tiltyard.store.home import cache_folder

# Matplotlib reads this as it loads. It then keeps its list of fonts in Tiltyard's cache, and does
# not complain if it cannot write there.
os.environ.setdefault("MPLCONFIGDIR", os.path.join(cache_folder(), "matplotlib"))
logging.getLogger("matplotlib").setLevel(logging.ERROR)
