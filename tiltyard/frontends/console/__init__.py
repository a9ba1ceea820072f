"""Line mode: for any terminal, a pipe or a screen reader. Needs only the standard library."""
