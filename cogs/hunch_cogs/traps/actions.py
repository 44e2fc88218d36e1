"""The buttons that only a trap's own cards have."""

from dataclasses import dataclass

from hunch_cogs.ui.custom_ids import Action


@dataclass(frozen=True)
class SetTrap(Action, name="trap!"):
    pass


@dataclass(frozen=True)
class TryTrap(Action, name="trap"):
    trap: int
