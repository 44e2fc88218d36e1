"""Which language a channel's public cards are in."""

from typing import ParamSpec, TypeVar

from hunch.database.base import Tx
from hunch.services.core.backend import Caller, UseCase
from hunch.store.core import servers
from hunch.store.core.servers import ServerSettings

P = ParamSpec("P")
T = TypeVar("T")


def of_channel(settings: ServerSettings, channel: int, parent: int | None) -> str | None:
    """Return the channel's own language, or else its parent channel's, or else the server's."""
    own = dict(settings.channel_languages)
    return own.get(channel) or own.get(parent or 0) or settings.language


async def of_other_channel(tx: Tx, _: Caller, channel: int) -> str | None:
    return of_channel(await servers.settings(tx), channel, None)


async def here(tx: Tx, caller: Caller) -> str | None:
    if caller.first_language and not await servers.is_known(tx):
        return caller.first_language
    return of_channel(await servers.settings(tx), caller.location.channel, caller.location.parent)


def beside(
    use_case: UseCase[P, T], *args: P.args, **kwargs: P.kwargs
) -> UseCase[[], tuple[T, str | None]]:
    """Wrap a use case so that it also returns its channel's language, in the same transaction."""

    async def both(tx: Tx, caller: Caller) -> tuple[T, str | None]:
        result = await use_case(tx, caller, *args, **kwargs)
        return result, await here(tx, caller)

    return both
