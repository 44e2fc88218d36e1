"""Asking for the server's time zone."""

from dataclasses import replace

from discord import ui

from hunch.services.core.parsing.times import time_zones
from hunch.services.core.parsing.times.time_zones import WhichTimeZone
from hunch_cogs.servers.zone_option import REGIONS, city_options
from hunch_cogs.setup import actions
from hunch_cogs.setup.actions import Draft
from hunch_cogs.ui import words
from hunch_cogs.ui.card import Button, Card, Menu, Tone, card
from hunch_cogs.ui.modal import modal
from hunch_cogs.ui.translation import _

ZONE_FIELD = "zone"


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
            Menu(region(), replace(pick, menu=index), city_options(zones.split(), now))
            for index, (region, zones) in enumerate(REGIONS.items())
        ),
        _ways_on(draft),
        tone=Tone.WARNING if refusal else Tone.PLAIN,
    )


def which_card(draft: Draft, which: WhichTimeZone, now: int) -> Card:
    return card(
        words.lines(
            "### " + _("Which time zone is “{text}”?", text=words.plain(which.text)),
            _("I am not sure which you mean. Pick the city that keeps your time."),
        ),
        Menu(_("Pick a city"), replace(draft, picks="zone"), city_options(which.zones, now)),
        _ways_on(draft),
    )


def zone_modal(submit: actions.SubmitZone) -> ui.Modal:
    return modal(
        _("Time zone"),
        submit.custom_id,
        ui.Label(
            text=_("Your city, country or time zone"),
            # Translators: Use the names that these places have in your language.
            description=_("Such as Oslo, India or UTC+2"),
            component=ui.TextInput(custom_id=ZONE_FIELD, max_length=time_zones.MAX_LENGTH),
        ),
    )


def _ways_on(draft: Draft) -> list[Button]:
    return [
        Button(_("Type it"), actions.TypeZone(draft.channel, draft.style)),
        Button(_("Back"), replace(draft, step="place")),
    ]
