"""The button that opens the insights."""

from dataclasses import dataclass

from hunch_cogs.ui.custom_ids import Action


@dataclass(frozen=True)
class ShowInsights(Action, name="insights", for_admins=True):
    from_panel: bool = False
    """If so, the card leads back to the panel, which other readers may not be allowed to use."""
    as_text: bool = False
