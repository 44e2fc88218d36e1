"""Say why a result was not shared."""

from hunch.services.games.sharing import AlreadyPosted, StillSecret
from hunch_cogs.ui.translation import _


def cause(error: Exception) -> str | None:
    match error:
        case StillSecret():
            return _("Someone is still looking for that number. Share it once they have finished.")
        case AlreadyPosted():
            return _("That result has been posted already. Each game gets one post.")
    return None
