"""Tools for working on Tiltyard. They are not part of the installed package."""
