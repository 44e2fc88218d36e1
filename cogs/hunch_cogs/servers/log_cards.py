"""The log channel's record of who changed what."""

import re
from collections.abc import Mapping

from hunch.engine.rules import twist_from_json
from hunch.engine.span import Span
from hunch.engine.twists import TWISTS
from hunch.services.core.outbox import Logged
from hunch_cogs.economy.admin_cards import settings_lines
from hunch_cogs.economy.shop_cards import term
from hunch_cogs.moderation.cards import log_line
from hunch_cogs.servers.settings_cards import setting_line
from hunch_cogs.ui import words
from hunch_cogs.ui.card import Card, card
from hunch_cogs.ui.game import twists

_MENTION = re.compile(r"<@(\d+)>")
_HOSTED = {
    "created": "**Tournament** {name} created",
    "edited": "**Tournament** {name} edited: {what}",
    "started": "**Tournament** {name} started",
    "paused": "**Tournament** {name} paused",
    "resumed": "**Tournament** {name} resumed",
    "cancelled": "**Tournament** {name} cancelled",
}


def mentioned(entry: Logged) -> set[int]:
    return {int(player) for player in _MENTION.findall(_text(entry))}


def log_card(entry: Logged, names: Mapping[int, str]) -> Card:
    """Members' own text cannot hold a mention, since it is escaped."""
    return card(_MENTION.sub(lambda m: words.member(int(m[1]), names.get(int(m[1]))), _text(entry)))


def _text(entry: Logged) -> str:
    change = (
        _rule(entry)
        or _economy(entry)
        or _event(entry)
        or log_line(entry)
        or setting_line(entry.setting, entry.value)
    )
    who = "By Hunch itself" if entry.actor is None else f"By <@{entry.actor}>"
    return words.lines(change, words.small(who))


def _economy(entry: Logged) -> str | None:
    match entry.setting, entry.value:
        case "economy", changed:
            return settings_lines(changed)
        case "adjusted", [player, why, by]:
            return f"**{by:+,}** for <@{player}>: {words.plain(why, 200)}"
        case "barred" | "unbarred" as act, [player, why]:
            return f"**{act.capitalize()}** <@{player}>: {words.plain(why, 200)}"
        case "stopped", [player, why, game]:
            return f"**Stopped** game {game} of <@{player}>: {words.plain(why, 200)}"
        case "listed", {"role": role, "price": price, "days": days}:
            return f"**Shop:** <@&{role}> {term(days)} costs {price:,}"
        case "unlisted", role:
            return f"**Shop:** <@&{role}> is no longer for sale"
        case "grant_failed", [player, role]:
            return f"**Shop:** I could not give <@&{role}> to <@{player}>, who was refunded"
        case "revoke_failed", [player, role]:
            return f"I could not take <@&{role}> back from <@{player}>; its time is over"
    return None


def _event(entry: Logged) -> str | None:
    match entry.setting, entry.value:
        case "race_started", prize:
            return f"**Race** started in <#{entry.scope}>, with a prize of {prize:,}"
        case "race_stopped", _:
            return f"**Race** stopped in <#{entry.scope}>"
        case "race_unseen", game:
            return f"**Race** {game} stopped: I could not post its board"
        case "hosted", [act, name, detail]:
            return _HOSTED[act].format(name=words.plain(name, 40), what=words.plain(detail, 300))
        case "disqualified", [player, why, tournament]:
            reason = words.plain(why, 200)
            return f"**Disqualified** <@{player}> from tournament {tournament}. {reason}"
        case "entry_role_deleted", _:
            return (
                f"The role needed for an event in <#{entry.scope}> was deleted, so anyone may play"
            )
        case "season_ended", season:
            return f"**Season {season}** ended"
        case "award_failed", [player, role]:
            return f"<@{player}> won <@&{role}>, but I could not grant it"
    return None


def _rule(entry: Logged) -> str | None:
    where = "Server default" if entry.scope is None else f"<#{entry.scope}>"
    match entry.setting, entry.value:
        case "difficulty", {"name": name, "low": low, "high": high, "attempts": attempts}:
            change = f"{name}, {words.span(Span(low, high))} in {words.count(attempts, 'attempt')}"
        case "locked", locked:
            change = "rules locked" if locked else "rules unlocked"
        case "party_games", on:
            change = "parties and traps on" if on else "parties and traps off"
        case "reset", what:
            change = f"{what} reset"
        case name, None if name in TWISTS:
            change = f"{twists.label(name)} off"
        case name, settings if name in TWISTS:
            change = f"{twists.label(name)} on. {twists.describe(twist_from_json(name, settings))}"
        case _:
            return None
    return f"**{where}:** {change}"
