"""Arguments to calls. A command imports what it needs only when it runs."""
