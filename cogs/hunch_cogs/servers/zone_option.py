"""A time zone that an admin types, and which was meant."""

from hunch.services.core.calendar import local_time
from hunch.services.servers import time_zones
from hunch.services.servers.refusals import WhichTimeZone
from hunch_cogs.core.questions import Question
from hunch_cogs.core.request import Request
from hunch_cogs.ui import words
from hunch_cogs.ui.translation import _


def meant_zone(request: Request, typed: str, now: int) -> str:
    try:
        return str(request.answers.get("time_zone") or time_zones.find_zone(typed))
    except WhichTimeZone as which:
        raise Question(
            "time_zone",
            words.lines(
                "### " + _("Which time zone is “{text}”?", text=words.plain(typed)),
                _("Each shows its time now."),
            ),
            {zone_label(zone, now): zone for zone in which.zones},
        ) from None


def zone_label(zone: str, now: int) -> str:
    return f"{time_zones.label(zone)} ({words.clock(local_time(now, zone).time())})"
