"""A member's choice to be pinged by the recap."""

from hunch.services.solo.recap_pings import Ping
from hunch_cogs.solo.actions import SetPing
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Beside, Button, Card, card

PING_BUTTON = Button("Ping me", SetPing(on=True))
NO_PING_BUTTON = Button("Stop pings", SetPing(on=False))


def ping_setting(ping: Ping) -> Beside | None:
    if ping.on:
        return Beside("The morning recap pings you.", NO_PING_BUTTON)
    return Beside("Get a ping from the morning recap.", PING_BUTTON) if ping.channel else None


def ping_card(ping: Ping) -> Card:
    if not ping.on:
        undo = [PING_BUTTON] if ping.channel else []
        return card("🔕 The recap will not ping you.", [home_button(), *undo])
    return card(
        f"🔔 The recap in <#{ping.channel}> will ping you once each morning."
        if ping.channel
        else "🔔 The recap will ping you if an admin turns it on again.",
        [home_button(), NO_PING_BUTTON],
    )
