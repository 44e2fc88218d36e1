"""The buttons of the daily, and of the recap's ping."""

from dataclasses import dataclass
from datetime import date

from hunch_cogs.ui.custom_ids import Action


@dataclass(frozen=True)
class OpenDaily(Action, name="daily-of"):
    day: date


@dataclass(frozen=True)
class CompareGames(Action, name="compare"):
    day: date
    as_text: bool = False


@dataclass(frozen=True)
class ShareStrip(Action, name="share-strip"):
    day: date


@dataclass(frozen=True)
class SetPing(Action, name="ping"):
    on: bool
