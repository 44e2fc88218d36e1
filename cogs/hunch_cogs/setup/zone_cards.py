"""Asking for the server's time zone."""

from collections.abc import Iterable
from dataclasses import replace

from discord import ui

from hunch.services.core.calendar import local_time
from hunch.services.servers import time_zones
from hunch.services.servers.refusals import WhichTimeZone
from hunch_cogs.setup import actions
from hunch_cogs.setup.actions import Draft
from hunch_cogs.ui import words
from hunch_cogs.ui.card import Button, Card, Menu, Option, Tone, card
from hunch_cogs.ui.translation import Message, _

ZONE_FIELD = "zone"
MAX_TYPED = 60

_REGIONS = {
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


def zone_card(draft: Draft, now: int, refusal: str | None = None) -> Card:
    pick = replace(draft, step="check", picks="zone")
    return card(
        refusal,
        words.lines(
            "### " + _("Which time zone is your server in?"),
            _(
                "It sets when the recap and the cup come. Pick a city that keeps your time, or"
                " press **Type it**."
            ),
        ),
        *(
            Menu(region(), replace(pick, menu=index), _options(zones.split(), now))
            for index, (region, zones) in enumerate(_REGIONS.items())
        ),
        _ways_on(draft),
        tone=Tone.WARNING if refusal else Tone.PLAIN,
    )


def which_card(draft: Draft, which: WhichTimeZone, now: int) -> Card:
    return card(
        words.lines(
            "### " + _("Which time zone is “{text}”?", text=words.plain(which.text)),
            _("It could mean more than one. Pick the city that keeps your time."),
        ),
        Menu(_("Pick a city"), replace(draft, picks="zone"), _options(which.zones, now)),
        _ways_on(draft),
    )


def zone_modal(submit: actions.SubmitZone) -> ui.Modal:
    modal = ui.Modal(title=_("Time zone"), custom_id=submit.custom_id)
    modal.add_item(
        ui.Label(
            text=_("Your city, country or time zone"),
            # Translators: Keep the examples as they are: places are known by their English names.
            description=_("Such as Oslo, India or UTC+2"),
            component=ui.TextInput(custom_id=ZONE_FIELD, max_length=MAX_TYPED),
        )
    )
    modal.stop()  # So that discord.py does not keep it; the submission is routed by custom id.
    return modal


def _options(zones: Iterable[str], now: int) -> list[Option]:
    return [
        Option(
            time_zones.label(zone).rpartition("/")[2].replace("_", " "),
            zone,
            _("It is {time} there now.", time=words.clock(local_time(now, zone).time())),
        )
        for zone in zones
    ]


def _ways_on(draft: Draft) -> list[Button]:
    return [
        Button(_("Type it"), actions.TypeZone(draft.channel, draft.style)),
        Button(_("Back"), replace(draft, step="place")),
    ]
