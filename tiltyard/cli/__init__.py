"""The command line. A command imports what it needs only when it runs."""

import gc

# Garbage is collected less often, because start-up makes many objects and frees almost none.
gc.set_threshold(100_000)
