"""Where games may start."""

from hunch.database.base import Tx
from hunch.services.core.backend import Place
from hunch.services.servers.refusals import WrongChannel
from hunch.store.core import servers
from hunch.store.core.servers import ServerSettings


def allows(settings: ServerSettings, place: Place) -> bool:
    """Return whether games may start here. A thread is allowed wherever its channel is."""
    return not settings.play_channels or (place.parent or place.channel) in settings.play_channels


async def require_allowed(tx: Tx, place: Place) -> None:
    settings = await servers.settings(tx)
    if not allows(settings, place):
        raise WrongChannel(settings.play_channels)
