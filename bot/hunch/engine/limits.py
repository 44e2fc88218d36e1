"""The bounds on rules, and the error for rules that break them."""

MAX_NUMBER = 1_000_000_000
MAX_ATTEMPTS = 60
MAX_RACE_ATTEMPTS = 5_000


class InvalidRules(ValueError):
    """Rules that no game can be played by. The message names the setting and its limit."""


def require_whole(name: str, value: object, least: int, most: int) -> None:
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
        raise InvalidRules(f"{name} must be a whole number from {least:,} to {most:,}")
