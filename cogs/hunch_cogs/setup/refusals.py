"""The wording of refusals on the set-up panel."""

from hunch.services.setup import refusals as r
from hunch_cogs.ui.translation import _


def cause(error: Exception) -> str | None:
    match error:
        case r.ChannelGone():
            return _("That channel has been deleted, so nothing changed. Pick another channel.")
    return None
