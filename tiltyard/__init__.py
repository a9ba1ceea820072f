"""Tiltyard: four classic console games. Every module below this one is private."""

__version__ = "0.1.0"
