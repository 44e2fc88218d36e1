"""Read the roles that a host names as teams, in a command's text or from a menu."""

import re
from collections.abc import Iterable, Sequence

import discord

from hunch.services.core.text import is_blank
from hunch.services.core.types import Team
from hunch.services.tournaments.refusals import NotATeam
from hunch_cogs.core.inputs import typed
from hunch_cogs.core.request import Request

MAX_LENGTH = 1_000

_BETWEEN_NAMES = re.compile(r"(<@&\d+>)|[,;]|\s(?=@)")
_FILLERS = ("vs", "vs.", "v", "and", "&", "/")


async def from_text(request: Request, text: str) -> tuple[Team, ...]:
    """Read mentions, ids or names. Names need commas between them only if they have spaces."""
    roles = request.member.guild.roles
    if not _named(roles, text) and await typed.is_no_limit(request, text):
        return ()
    teams = []
    for piece in (each.strip() for each in _BETWEEN_NAMES.split(text) if each):
        names = [piece] if _named(roles, piece) else piece.split()
        names = [name for name in names if _named(roles, name) or name.lower() not in _FILLERS]
        teams += [_team(roles, name, piece) for name in names]
    if not teams:
        raise NotATeam(text)
    return tuple(teams)


def from_ids(request: Request, ids: Iterable[str]) -> tuple[Team, ...]:
    return tuple(_team(request.member.guild.roles, each, each) for each in ids)


def _team(roles: Sequence[discord.Role], name: str, typed_as: str) -> Team:
    match _named(roles, name):
        case [role] if not role.is_default():
            return Team(role.id, str(role.id) if is_blank(role.name) else role.name)
        case [role, *_]:
            raise NotATeam(role.name)
    raise NotATeam(typed_as)


def _named(roles: Sequence[discord.Role], text: str) -> list[discord.Role]:
    exact = [role for role in roles if text in (role.mention, str(role.id), role.name)]
    folded = text.removeprefix("@").casefold()
    return exact or [role for role in roles if role.name.casefold() == folded]
