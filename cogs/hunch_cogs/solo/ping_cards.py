"""The cards on which a member chooses whether the recap pings them."""

from hunch.services.solo.recap_pings import Ping
from hunch_cogs.solo.actions import SetPing
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Beside, Button, Card, card
from hunch_cogs.ui.translation import _


def ping_button() -> Button:
    return Button(_("Ping me"), SetPing(on=True))


def no_ping_button() -> Button:
    return Button(_("Stop pings"), SetPing(on=False))


def ping_setting(ping: Ping) -> Beside | None:
    if ping.on:
        return Beside(_("The morning recap pings you."), no_ping_button())
    return Beside(_("Get a ping from the morning recap."), ping_button()) if ping.channel else None


def ping_card(ping: Ping) -> Card:
    if not ping.on:
        undo = [ping_button()] if ping.channel else []
        return card(f"🔕 {_('The recap will not ping you.')}", [home_button(), *undo])
    return card(
        "🔔 "
        + _("The recap in {channel} will ping you once each morning.", channel=f"<#{ping.channel}>")
        if ping.channel
        else "🔔 " + _("The recap will ping you if an admin turns it on again."),
        [home_button(), no_ping_button()],
    )
