"""The button that opens the insights."""

from dataclasses import dataclass

from hunch_cogs.ui.custom_ids import Action


@dataclass(frozen=True)
class ShowInsights(Action, name="insights", for_admins=True):
    from_panel: bool = False
    """Only then does the card lead to the panel, since whoever is shown a button may press it."""
    as_text: bool = False
