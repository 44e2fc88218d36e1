"""A picture of players, some of whom may be shown by number."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Picture:
    png: bytes
    key: dict[str, str]
    """This maps each name that could not be drawn to the number shown in its place."""
