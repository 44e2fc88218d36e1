"""The buttons of the list of barred and unranked members."""

from dataclasses import dataclass

from hunch_cogs.ui.custom_ids import Action


@dataclass(frozen=True)
class RollPage(Action, name="sanctions", for_admins=True):
    page: int
