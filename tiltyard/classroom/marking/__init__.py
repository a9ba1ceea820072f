"""Plays a student's program, and holds what it prints and its source against a statement."""
