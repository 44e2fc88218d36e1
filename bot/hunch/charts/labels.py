"""The words on charts, which the caller supplies. Braces stand for numbers."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class Labels:
    where: str
    guess_mark: str
    zoomed: str
    narrowed: str
    numbers_left: str
    """On two lines."""
    end: str
    secret: str
    guess: str
    likely: str
    timed_out: str
    coins_in: str
    coins_out: str
    no_coins: str
    won_by: str
    attempts: str
    ceiling: str
    accuracy: str
    recent: str
    wins: str
    no_wins: str
    bracket: str
    last_16: str
    bye: str
