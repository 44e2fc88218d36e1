"""Make new servers post a card for every result, so that tests can read or count those cards."""

from dataclasses import replace

from hunch.store.core import servers
from hunch.store.core.places import Place
from hunch.store.core.servers import Results, ensure


async def ensure_with_full_results(tx, first_language=None):
    """Patch this over `servers.ensure`."""
    is_new = not await servers.is_known(tx)
    await ensure(tx, first_language)
    if is_new and Place.of(tx).has_admins:
        await servers.save_settings(tx, replace(await servers.settings(tx), results=Results.FULL))
