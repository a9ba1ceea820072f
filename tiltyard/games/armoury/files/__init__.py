"""Reading and writing the CSV files that hold a knight's kit."""
