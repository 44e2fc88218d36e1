"""Discord's objects, with the fields that discord.py needs."""

from enum import IntEnum

APPLICATION = "11"
EVERYTHING = str((1 << 50) - 1)
ORDINARY = 1 << 10 | 1 << 11 | 1 << 15 | 1 << 20 | 1 << 38
"""View Channel, Send Messages, Attach Files, Connect and Send Messages in Threads."""
VIEW_CHANNEL, CONNECT, MANAGE_ROLES = 1 << 10, 1 << 20, 1 << 28
IN_A_CHAT = 1 << 14 | 1 << 15 | 1 << 17
"""Embed Links, Attach Files and Mention Everyone."""
TEXT, DM, VOICE, GROUP_DM, PUBLIC_THREAD, PRIVATE_THREAD = 0, 1, 2, 3, 11, 12
GUILD_INSTALL, USER_INSTALL = 0, 1
EPHEMERAL = 1 << 6
LONG_AGO = "2020-01-01T00:00:00+00:00"


class Context(IntEnum):
    SERVER, BOT_DM, OTHER_DM = range(3)


class Mention(str):
    """A member's id, as the value of an option."""


class Role(str):
    """A role's id, as the value of an option."""


class Channel(str):
    """A text channel's id, as the value of an option."""


def guild_id(server):
    """Servers are numbered from 0. Server `n` is on shard `n % count`, for a count up to 4."""
    return str(24 + server << 22)


def channel_id(server):
    return str(33 + server)


def user(user_id):
    return {"id": str(user_id), "username": f"user{user_id}", "discriminator": "0", "avatar": None}


def member(user_id):
    return {
        "user": user(user_id),
        "roles": [],
        "flags": 0,
        "joined_at": LONG_AGO,
        "permissions": EVERYTHING,
    }


def channel(server):
    return {"id": channel_id(server), "type": 0, "name": "games", "position": 0}


def other_channel(channel, kind=TEXT, deny=0):
    """One on the first server, where everyone is denied some permissions."""
    overwrite = {"id": guild_id(0), "type": 0, "allow": "0", "deny": str(deny)}
    sound = {"bitrate": 64_000, "user_limit": 0}
    named = {"id": channel, "type": kind, "name": "other", "position": 1}
    return named | sound | {"guild_id": guild_id(0), "permission_overwrites": [overwrite]}


def obfuscated(channel):
    """What a bot is sent of a channel that it cannot view, whatever its real overwrites are."""
    blank = other_channel(channel["id"], channel["type"], deny=VIEW_CHANNEL)
    return blank | {"name": "___hidden___", "flags": 1 << 17}


def thread(thread_id, kind=PUBLIC_THREAD, *, locked=False):
    """One in the first server's channel."""
    state = {"archived": False, "locked": locked, "auto_archive_duration": 60}
    return {
        "id": thread_id,
        "type": kind,
        "name": "a thread",
        "guild_id": guild_id(0),
        "parent_id": channel_id(0),
        "owner_id": "44",
        "message_count": 0,
        "member_count": 1,
        "thread_metadata": state | {"archive_timestamp": LONG_AGO},
    }


def role(role_id, position=1, permissions=0):
    colours = {"colors": {"primary_color": 0}}
    named = {"id": role_id, "name": f"role{role_id}", "position": position}
    return named | colours | {"permissions": str(permissions)}


def guild(server):
    return {
        "id": guild_id(server),
        "name": f"Server {server}",
        "unavailable": False,
        "roles": [{"id": guild_id(server), "name": "@everyone", "permissions": EVERYTHING}],
        "channels": [channel(server)],
        "members": [member(APPLICATION)],
    }


def application():
    blank = dict.fromkeys(("name", "description", "verify_key"), "")
    unset = dict.fromkeys(("icon", "bot_public", "bot_require_code_grant"))
    return blank | unset | {"id": APPLICATION, "owner": user(44)}


def message(message_id, sent):
    """What Discord makes of a message that the bot `sent`."""
    return {
        "id": str(message_id),
        "type": 0,
        "channel_id": channel_id(0),
        "author": user(APPLICATION),
        "content": sent.get("content") or "",
        "components": sent.get("components") or [],
        "flags": sent.get("flags") or 0,
    }


def interaction(interaction_id, kind, server, player, data):
    return {
        "id": interaction_id,
        "token": f"secret-{interaction_id}",
        "type": kind,
        "version": 1,
        "application_id": APPLICATION,
        "guild_id": guild_id(server),
        "channel": channel(server),
        "member": member(player),
        "attachment_size_limit": 1 << 20,
        "data": data,
    }


def chat_interaction(in_a_server, context, channel, owners):
    """What a server's interaction would be in a chat. A group DM's members are not promised."""
    made = in_a_server | {
        "token": f"chat-{in_a_server['token']}",
        "context": context,
        "channel_id": channel,
        "authorizing_integration_owners": owners,
        "app_permissions": str(IN_A_CHAT),
    }
    if context is Context.SERVER:
        guild = {"id": made["guild_id"], "locale": "en-US", "features": []}
        room = made["channel"] | {"id": channel, "guild_id": guild["id"]}
        return made | {"guild": guild, "guild_locale": "en-US", "channel": room}
    del made["guild_id"]
    player = made.pop("member")["user"]
    room = {"type": DM, "recipients": [player]} if context is Context.BOT_DM else {"type": GROUP_DM}
    return made | {"user": player, "channel": room | {"id": channel}}


_RESOLVED = {
    Mention: {"users": user, "members": member},
    Role: {"roles": role},
    Channel: {"channels": lambda channel: other_channel(channel) | {"permissions": EVERYTHING}},
}


def command(name, options):
    """`name` may hold a subcommand, as `race start` does."""
    top, *inner = name.split()
    types = {str: 3, int: 4, bool: 5, Mention: 6, Channel: 7, Role: 8, float: 10}
    given = [{"name": k, "value": v, "type": types[type(v)]} for k, v in options.items()]
    for depth, part in enumerate(reversed(inner), 1):
        given = [{"name": part, "type": depth, "options": given}]
    data = {"id": "1", "type": 1, "name": top, "options": given}
    for value in options.values():
        for kind, make in _RESOLVED.get(type(value), {}).items():
            data.setdefault("resolved", {}).setdefault(kind, {})[value] = make(value)
    return data


def pop_up(custom_id, typed):
    fields = ({"type": 4, "custom_id": name, "value": text} for name, text in typed.items())
    return {"custom_id": custom_id, "components": [{"type": 18, "component": f} for f in fields]}
