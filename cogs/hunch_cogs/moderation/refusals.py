"""The wording of refusals of an admin's request about a member."""

from hunch.services.moderation import refusals as r
from hunch_cogs.ui.translation import _


def cause(error: Exception) -> str | None:
    match error:
        case r.UnrankedAlready(player):
            return _("{member} is unranked already, so nothing changed.", member=f"<@{player}>")
        case r.NotUnranked(player):
            return _("{member} is not unranked, so nothing changed.", member=f"<@{player}>")
    return None
