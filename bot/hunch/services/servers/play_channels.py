"""Where games may start."""

from hunch.database.base import Tx
from hunch.services.core.backend import Location
from hunch.services.servers.refusals import WrongChannel
from hunch.store.core import servers
from hunch.store.core.servers import ServerSettings


def allows(settings: ServerSettings, location: Location) -> bool:
    """Return whether games may start here. A thread is allowed wherever its channel is."""
    return (
        not settings.play_channels
        or (location.parent or location.channel) in settings.play_channels
    )


async def require_allowed(tx: Tx, location: Location) -> None:
    settings = await servers.settings(tx)
    if not allows(settings, location):
        raise WrongChannel(settings.play_channels)
