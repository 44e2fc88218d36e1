"""Discord's objects, with the fields that discord.py needs."""

APPLICATION = "11"
EVERYTHING = str((1 << 50) - 1)
LONG_AGO = "2020-01-01T00:00:00+00:00"


class Mention(str):
    """A member's id, as the value of an option."""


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


def command(name, options):
    """`name` may hold a subcommand, as `race start` does."""
    top, *inner = name.split()
    types = {str: 3, int: 4, bool: 5, Mention: 6, float: 10}
    given = [{"name": k, "value": v, "type": types[type(v)]} for k, v in options.items()]
    for depth, part in enumerate(reversed(inner), 1):
        given = [{"name": part, "type": depth, "options": given}]
    data = {"id": "1", "type": 1, "name": top, "options": given}
    if named := [value for value in options.values() if type(value) is Mention]:
        users, members = {n: user(n) for n in named}, {n: member(n) for n in named}
        data["resolved"] = {"users": users, "members": members}
    return data
