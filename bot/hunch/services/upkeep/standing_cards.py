"""Public cards that stay up for days, and so must follow a change of language."""

from hunch.database.base import Tx
from hunch.services import races
from hunch.services.core import outbox
from hunch.services.core.backend import Caller
from hunch.services.games.modes.race import RaceTerms
from hunch.services.servers import lobby
from hunch.services.servers import settings as server_settings
from hunch.services.tournaments.notes import SignUpChanged
from hunch.store.core import servers
from hunch.store.core.servers import ServerSettings
from hunch.store.games import games
from hunch.store.tournaments import tournaments
from hunch.store.tournaments.tournaments import WAITING


async def change_settings(
    tx: Tx, admin: Caller, changes: server_settings.Changes
) -> ServerSettings:
    old = await servers.settings(tx)
    new = await server_settings.change(tx, admin, changes)
    if (old.language, old.channel_languages) != (new.language, new.channel_languages):
        await _redraw(tx)
    return new


async def _redraw(tx: Tx) -> None:
    await lobby.redraw(tx)
    for game, _ in await games.open_terms(tx, RaceTerms):
        await races.redraw(tx, game)
    for tournament in await tournaments.live(tx):
        if tournament.phase in WAITING:
            await outbox.send(tx, tournament.plan.channel, SignUpChanged(tournament.id))
