"""Charts of the findings, and diagrams of the program."""
