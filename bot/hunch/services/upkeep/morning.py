"""Send each morning's posts to the channel of the recap."""

from hunch.database.base import Tx
from hunch.services import week
from hunch.services.core import calendar, outbox
from hunch.services.daily.recap import RecapDue
from hunch.services.servers import settings as server_settings
from hunch.store.core import servers


async def send_posts(tx: Tx, _: int) -> None:
    """Send the weekly post if it is due, and then the recap. A missed recap is not sent later."""
    settings = await servers.settings(tx)
    await server_settings.schedule_recap(tx, settings)
    # If an outage ended before this morning's recap time, that recap is still to come.
    early = await calendar.next_hour(tx, server_settings.RECAP_HOUR) < await calendar.next_hour(
        tx, 0
    )
    if settings.recap_channel is not None and not early and await servers.left_at(tx) is None:
        await week.send_if_due(tx, settings.recap_channel)
        yesterday = await calendar.day_before(tx, await calendar.today(tx))
        await outbox.send(tx, settings.recap_channel, RecapDue(yesterday))
