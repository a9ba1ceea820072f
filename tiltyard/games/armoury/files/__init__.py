"""Reading and writing the files that hold a knight's kit."""
