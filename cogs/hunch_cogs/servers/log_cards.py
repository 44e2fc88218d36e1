"""The log channel's record of who changed what."""

import re
from collections.abc import Mapping

from hunch.engine.kinds import NUMBER
from hunch.engine.rules import kind_named, twist_from_json
from hunch.engine.span import Span
from hunch.engine.twists import TWISTS
from hunch.services.core.outbox import Logged
from hunch_cogs.economy.admin_cards import settings_lines
from hunch_cogs.moderation.cards import log_line
from hunch_cogs.servers.settings_cards import setting_line
from hunch_cogs.ui import names, words
from hunch_cogs.ui.card import Card, card
from hunch_cogs.ui.game import twists
from hunch_cogs.ui.game.wording import wording
from hunch_cogs.ui.languages import language_of
from hunch_cogs.ui.translation import Message, _, ngettext

_MENTION = re.compile(r"<@(\d+)>")
_HOSTED = {
    "created": Message("**Tournament** {name} created"),
    # Translators: {options} is a list of a command's options.
    "edited": Message("**Tournament** {name} edited: {options}"),
    "started": Message("**Tournament** {name} started"),
    "paused": Message("**Tournament** {name} paused"),
    "resumed": Message("**Tournament** {name} resumed"),
    "cancelled": Message("**Tournament** {name} cancelled"),
}
_OPTIONS = {"every_days": "repeat", "style": "/setup"}
"""The option that sets each part of a tournament's plan, where the two names differ."""


def mentioned(entry: Logged) -> set[int]:
    return {int(player) for player in _MENTION.findall(_text(entry))}


def log_card(entry: Logged, names: Mapping[int, str]) -> Card:
    """Draw a line for the log. Members' own text is escaped, so it cannot hold a mention."""
    return card(_MENTION.sub(lambda m: words.member(int(m[1]), names.get(int(m[1]))), _text(entry)))


def _text(entry: Logged) -> str:
    change = (
        _rule(entry)
        or _economy(entry)
        or _event(entry)
        or log_line(entry)
        or setting_line(entry.setting, entry.value)
    )
    who = (
        _("By Hunch itself") if entry.actor is None else _("By {admin}", admin=f"<@{entry.actor}>")
    )
    return words.lines(change, words.small(who))


def _economy(entry: Logged) -> str | None:
    match entry.setting, entry.value:
        case "economy", changed:
            return settings_lines(changed)
        case "adjusted", [player, why, by]:
            # Translators: {amount} is a change to a balance, such as +50.
            return _(
                "**{amount}** for {player}: {reason}",
                amount=words.signed(by),
                **_about(player, why),
            )
        case "barred", [player, why]:
            return _("**Barred** {player}: {reason}", **_about(player, why))
        case "unbarred", [player, why]:
            return _("**Unbarred** {player}: {reason}", **_about(player, why))
        case "stopped", [player, why, game]:
            return _(
                "**Stopped** game {game} of {player}: {reason}",
                game=str(game),
                **_about(player, why),
            )
        case "listed", {"role": role, "price": price, "days": None}:
            return _("**Shop:** {role} for good costs {price}", role=f"<@&{role}>", price=price)
        case "listed", {"role": role, "price": price, "days": days}:
            return ngettext(
                "**Shop:** {role} for {n} day costs {price}",
                "**Shop:** {role} for {n} days costs {price}",
                days,
                role=f"<@&{role}>",
                price=price,
            )
        case "unlisted", role:
            return _("**Shop:** {role} is no longer for sale", role=f"<@&{role}>")
        case "grant_failed", [player, role]:
            return _(
                "**Shop:** I could not give {role} to {player}, who was refunded",
                role=f"<@&{role}>",
                player=f"<@{player}>",
            )
        case "revoke_failed", [player, role]:
            return _(
                "I could not take {role} back from {player}; its time is over",
                role=f"<@&{role}>",
                player=f"<@{player}>",
            )
    return None


def _about(player: int, why: str) -> dict[str, str]:
    return {"player": f"<@{player}>", "reason": words.plain(why, 200)}


def _event(entry: Logged) -> str | None:
    channel = f"<#{entry.scope}>"
    match entry.setting, entry.value:
        case "race_started", prize:
            return _(
                "**Race** started in {channel}, with a prize of {prize}",
                channel=channel,
                prize=prize,
            )
        case "race_stopped", _:
            return _("**Race** stopped in {channel}", channel=channel)
        case "passed_over", [player, why, game]:
            return _(
                "**Passed over** {player}, a winner of game {game}. {reason}",
                game=str(game),
                **_about(player, why),
            )
        case "race_unseen", game:
            return _("**Race** {game} stopped: I could not post its board", game=str(game))
        case "hosted", [act, name, detail]:
            edited = (f"`{_OPTIONS.get(part, part)}`" for part in detail.split(", "))
            return _HOSTED[act](name=words.plain(name, 40), options=words.all_of(edited))
        case "disqualified", [player, why, tournament]:
            return _(
                "**Disqualified** {player} from tournament {tournament}. {reason}",
                tournament=str(tournament),
                **_about(player, why),
            )
        case "entry_role_deleted", _:
            return _(
                "The role needed for an event in {channel} was deleted, so anyone may play",
                channel=channel,
            )
        case "season_ended", season:
            return _("**Season {season}** ended", season=str(season))
        case "award_failed", [player, role]:
            return _(
                "{player} won {role}, but I could not grant it",
                player=f"<@{player}>",
                role=f"<@&{role}>",
            )
    return None


def _rule(entry: Logged) -> str | None:
    # Translators: The rules that every channel has unless it has its own. It fills {where} below.
    where = _("Server default") if entry.scope is None else f"<#{entry.scope}>"
    match entry.setting, entry.value:
        case "difficulty", {"name": name, "low": low, "high": high, "attempts": attempts, **more}:
            kind = kind_named(more.get("kind", NUMBER.name))
            return ngettext(
                "**{where}:** {difficulty}, {range} in {n} attempt",
                "**{where}:** {difficulty}, {range} in {n} attempts",
                attempts,
                where=where,
                difficulty=names.difficulty(name),
                range=wording(kind).secrets(Span(low, high)),
            )
        case "locked", True:
            return _("**{where}:** rules locked", where=where)
        case "locked", False:
            return _("**{where}:** rules unlocked", where=where)
        case "party_games", True:
            return _("**{where}:** parties and traps on", where=where)
        case "party_games", False:
            return _("**{where}:** parties and traps off", where=where)
        case "reset", "difficulty":
            return _("**{where}:** difficulty reset", where=where)
        case "reset", "twists":
            return _("**{where}:** twists reset", where=where)
        case "channel_language", None:
            return _("**{where}:** language reset", where=where)
        case "channel_language", code:
            return _(
                "**{where}:** language set to {language}",
                where=where,
                language=language_of(code).own_name,
            )
        case name, None if name in TWISTS:
            return _("**{where}:** {twist} off", where=where, twist=twists.label(name))
        case name, settings if name in TWISTS:
            on = _("**{where}:** {twist} on.", where=where, twist=twists.label(name))
            return f"{on} {twists.describe(twist_from_json(name, settings))}"
    return None
