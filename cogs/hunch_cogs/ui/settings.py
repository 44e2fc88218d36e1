"""A server's settings, and the log channel's record of changes."""

from dataclasses import asdict
from typing import Any

from hunch.engine.rules import twist_from_json
from hunch.engine.span import Span
from hunch.engine.twists import TWISTS
from hunch.services.notes import Logged
from hunch.services.server import ServerSettings
from hunch_cogs.ui import twists, words
from hunch_cogs.ui.card import Card, Tone, card


def settings_card(settings: ServerSettings, *, saved: bool) -> Card:
    return card(
        "### Settings saved" if saved else "### Settings",
        words.lines(*(_setting(name, value) for name, value in asdict(settings).items())),
        None if saved else words.small("Change any of these with the options of `/settings`."),
        tone=Tone.GOOD if saved else Tone.PLAIN,
    )


def log_card(entry: Logged) -> Card:
    who = "A deleted channel changed this" if entry.actor is None else f"By <@{entry.actor}>"
    return card(words.lines(_rule(entry) or _setting(entry.setting, entry.value), f"-# {who}"))


def _setting(name: str, value: Any) -> str:
    match name:
        case "time_zone":
            return f"**Time zone:** `{value}`"
        case "play_channels":
            return f"**Play allowed in:** {words.channels(value) or 'every channel'}"
        case "public_boards":
            return f"**Boards:** {'public' if value else 'private'}"
        case "log_channel":
            return f"**Log channel:** {f'<#{value}>' if value else 'none'}"
    raise ValueError(name)


def _rule(entry: Logged) -> str | None:
    where = "Server default" if entry.scope is None else f"<#{entry.scope}>"
    match entry.setting, entry.value:
        case "difficulty", {"name": name, "low": low, "high": high, "attempts": attempts}:
            change = f"{name}, {words.span(Span(low, high))} in {words.count(attempts, 'attempt')}"
        case "locked", locked:
            change = "rules locked" if locked else "rules unlocked"
        case "reset", what:
            change = f"{what} reset"
        case name, None if name in TWISTS:
            change = f"{twists.label(name)} off"
        case name, settings if name in TWISTS:
            change = f"{twists.label(name)} on. {twists.describe(twist_from_json(name, settings))}"
        case _:
            return None
    return f"**{where}:** {change}"
