"""Hunch: a Discord number-guessing game with twists."""

__version__ = "0.2.0"
