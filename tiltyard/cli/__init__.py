"""Arguments to calls. A command imports what it needs only when it runs."""

import gc

# Start-up makes many objects and no garbage, so collecting every 700 of them only wastes time.
gc.set_threshold(100_000)
