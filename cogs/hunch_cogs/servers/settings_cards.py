"""A server's settings."""

from dataclasses import asdict
from typing import Any

from hunch.services.core.types import ServerSettings
from hunch_cogs.ui import words
from hunch_cogs.ui.card import Card, Tone, card


def settings_card(settings: ServerSettings, *, saved: bool) -> Card:
    return card(
        "### Settings saved" if saved else "### Settings",
        words.lines(*(setting_line(name, value) for name, value in asdict(settings).items())),
        None if saved else words.small("Change any of these with the options of `/settings`."),
        tone=Tone.GOOD if saved else Tone.PLAIN,
    )


def setting_line(name: str, value: Any) -> str:
    match name:
        case "time_zone":
            return f"**Time zone:** `{value}`"
        case "play_channels":
            return f"**Play allowed in:** {words.channels(value) or 'every channel'}"
        case "public_boards":
            return f"**Boards:** {'public' if value else 'private'}"
        case "log_channel":
            return f"**Log channel:** {f'<#{value}>' if value else 'none'}"
        case "recap_channel":
            return f"**Daily recap:** {f'<#{value}>' if value else 'none'}"
    raise ValueError(name)
