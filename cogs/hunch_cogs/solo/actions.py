"""The buttons of the recap's ping."""

from dataclasses import dataclass

from hunch_cogs.ui.custom_ids import Action


@dataclass(frozen=True)
class SetPing(Action, name="ping"):
    on: bool
