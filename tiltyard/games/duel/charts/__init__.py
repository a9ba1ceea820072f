"""The lab's charts, drawn with matplotlib."""

import logging
import os

from tiltyard.store.home import cache_folder

# This must run before matplotlib loads. Its font list goes in our cache, and is not essential.
os.environ.setdefault("MPLCONFIGDIR", os.path.join(cache_folder(), "matplotlib"))
logging.getLogger("matplotlib").setLevel(logging.ERROR)
