"""A picture of players, some of whom may be shown by number."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Picture:
    png: bytes
    key: dict[str, str]
    """Each name that could not be drawn, and what stands for it."""
