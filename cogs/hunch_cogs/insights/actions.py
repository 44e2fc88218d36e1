"""The button that opens the insights."""

from dataclasses import dataclass

from hunch_cogs.ui.custom_ids import Action


@dataclass(frozen=True)
class ShowInsights(Action, name="insights", for_admins=True):
    from_panel: bool = False
    """If true, the card has a button back to the set-up panel, which not every reader may use."""
    as_text: bool = False
