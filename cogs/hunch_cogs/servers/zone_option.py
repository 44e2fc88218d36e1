"""The time zone that an admin types, with a short list and menus where it is not clear."""

from collections.abc import Iterable

from hunch.services.core.calendar import local_time
from hunch.services.core.parsing.times import time_zones
from hunch.services.core.parsing.times.time_zones import UnknownTimeZone, WhichTimeZone
from hunch_cogs.core.questions import Question, QuestionMenu
from hunch_cogs.core.request import Request
from hunch_cogs.ui import words
from hunch_cogs.ui.card import Option
from hunch_cogs.ui.translation import Message, _, language

REGIONS = {
    Message("The Americas"): """
        Pacific/Honolulu America/Anchorage America/Los_Angeles America/Vancouver America/Phoenix
        America/Denver America/Mexico_City America/Chicago America/New_York America/Toronto
        America/Bogota America/Lima America/Caracas America/Halifax America/Santiago
        America/St_Johns America/Sao_Paulo America/Argentina/Buenos_Aires""",
    Message("Europe and Africa"): """
        UTC Europe/London Europe/Lisbon Africa/Accra Africa/Casablanca Africa/Lagos Europe/Madrid
        Europe/Paris Europe/Berlin Europe/Rome Europe/Stockholm Europe/Warsaw Europe/Athens
        Europe/Helsinki Europe/Kyiv Africa/Cairo Africa/Johannesburg Europe/Istanbul Europe/Moscow
        Africa/Nairobi""",
    Message("Asia and the Pacific"): """
        Asia/Jerusalem Asia/Riyadh Asia/Tehran Asia/Dubai Asia/Karachi Asia/Kolkata Asia/Kathmandu
        Asia/Dhaka Asia/Bangkok Asia/Jakarta Asia/Shanghai Asia/Singapore Asia/Manila
        Australia/Perth Asia/Seoul Asia/Tokyo Australia/Adelaide Australia/Brisbane
        Australia/Sydney Pacific/Auckland""",
}


def meant_zone(request: Request, typed: str, now: int) -> str:
    """Return the zone that was typed or picked, or raise a `Question` that asks for it."""
    try:
        return str(request.answers.get("time_zone") or read_zone(typed))
    except WhichTimeZone as which:
        likely = which.zones
        advice = _(
            "I am not sure which you mean. Press the one that shows your time now, or pick a city"
            " from a menu."
        )
    except UnknownTimeZone:
        likely = ()
        advice = _("I do not know that name. Pick a city that keeps your time.")
    raise Question(
        "time_zone",
        words.lines("### " + _("Which time zone is “{text}”?", text=words.plain(typed)), advice),
        {zone_label(zone, now): zone for zone in likely},
        [
            QuestionMenu(region(), city_options(zones.split(), now), str)
            for region, zones in REGIONS.items()
        ],
    )


def read_zone(typed: str) -> str:
    """Find the zone by its name in the admin's language or in English."""
    return time_zones.find_zone(typed, language().locale.language)


def zone_label(zone: str, now: int) -> str:
    return f"{time_zones.label(zone)} ({words.clock(local_time(now, zone).time())})"


def city_options(zones: Iterable[str], now: int) -> list[Option]:
    return [
        Option(
            time_zones.label(zone).rpartition("/")[2].replace("_", " "),
            zone,
            _("It is {time} there now.", time=words.clock(local_time(now, zone).time())),
        )
        for zone in zones
    ]
