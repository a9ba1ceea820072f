"""A host starts a program in one language, skips its sleeps, and says when it waits for input."""
