"""The buttons that only races have."""

from dataclasses import dataclass

from hunch_cogs.ui.custom_ids import Action


@dataclass(frozen=True)
class ShowOrder(Action, name="race-order"):
    game: int
