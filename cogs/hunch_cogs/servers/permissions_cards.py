"""What the bot lacks, and what that keeps it from doing."""

from dataclasses import dataclass

from hunch.services.core.outbox import Blocked
from hunch.services.core.refusals import RoleFault
from hunch.services.upkeep.needed_permissions import Posting, Purpose, RoleUse
from hunch_cogs.core.install import REACTION_PERMISSIONS
from hunch_cogs.core.posting import Need
from hunch_cogs.core.refusals import cannot_post
from hunch_cogs.ui import words
from hunch_cogs.ui.card import Card, Tone, card, text_length

MOST_NAMED = 10
ROOM_FOR_ELSEWHERE = 2_400


@dataclass(frozen=True, slots=True)
class Elsewhere:
    posts: list[tuple[Posting, int, list[Need]]]
    grants: list[tuple[int, RoleFault]]
    unpinged: list[int]
    deleted: list[RoleUse]
    lacks_two_factor: bool
    hidden: list[int]


_NEEDS = {
    Need.VIEW: ("View Channel", "to post anything there"),
    Need.CONNECT: ("Connect", "to post in a voice channel's chat"),
    Need.SEND: ("Send Messages", "to post results, races, duels and tournaments"),
    Need.SEND_IN_THREADS: (
        "Send Messages in Threads",
        "to post results, races and duels in threads",
    ),
    Need.ATTACH: ("Attach Files", "to post charts and a tournament's final standings"),
    Need.UNLOCKED: ("An unlocked thread", "or Manage Threads, to post in it"),
    Need.INVITED: ("A place in this private thread", "to post in it. Mention me there"),
    Need.REACT: ("Add Reactions", "to answer guesses that are typed in a race"),
    Need.HISTORY: ("Read Message History", "to react to guesses that are typed in a race"),
}
"""Each one's name in Discord's settings, and what it is for."""
_POSTINGS = {
    Posting.LOG: "For the log in <#{}> I lack {}.",
    Posting.RECAP: "For the daily recap in <#{}> I lack {}.",
    Posting.TOURNAMENT: "For a tournament in <#{}> I lack {}.",
    Posting.LOBBY: "For the lobby in <#{}> I lack {}.",
    Posting.RACE: "For the race in <#{}> I lack {}.",
}
_DELETED = {
    Purpose.TOURNAMENT_ENTRY: (
        "The role that players needed to join **{name}** was deleted, so anyone may join."
        " Choose another `required_role` with `/host edit`."
    ),
    Purpose.TOURNAMENT_PRIZE: (
        "The champion's role for **{name}** was deleted, so the winner will get no role."
        " Choose another `champion_role` with `/host edit`."
    ),
    Purpose.TOURNAMENT_REMINDER: (
        "The reminder role for **{name}** was deleted, so its reminders ping nobody."
        " Choose another `remind_role` with `/host edit`."
    ),
    Purpose.RACE_ENTRY: (
        "The role that players needed for the race in <#{channel}> was deleted, so anyone may play."
        " To choose another, use `/race stop` and then `/race start`."
    ),
    Purpose.RACE_PRIZE: (
        "The winner's role for the race in <#{channel}> was deleted, so the winner will get no"
        " role. To choose another, use `/race stop` and then `/race start`."
    ),
    Purpose.SEASON_PRIZE: (
        "The role of last season's winners was deleted, so they no longer have it."
        " Choose another `role` at the next `/season end`."
    ),
}
_TWO_FACTOR = (
    "I cannot give or take roles, because this server requires two-factor authentication (2FA)"
    " for moderators. Ask the person who runs me to turn on 2FA for their Discord account."
)
_GRANTS = {
    RoleFault.BOT_LACKS_PERMISSION: "I need **Manage Roles** to hand out {}.",
    RoleFault.ABOVE_THE_BOT: "To hand out {}, move my role higher in Server Settings → Roles.",
    RoleFault.MODERATES: "I hand out no role with moderation powers: {}.",
    RoleFault.NOT_GRANTABLE: "Discord lets nobody hand out {}.",
}


def permissions_card(channel: int, lacking: list[Need], elsewhere: Elsewhere) -> Card:
    here = (
        f"### I lack something in <#{channel}>"
        if lacking
        else f"### I have all I need in <#{channel}>"
    )
    others = _elsewhere_lines(elsewhere)
    return card(
        words.lines(here, lacking_lines(lacking)),
        words.lines("**Elsewhere**", *_as_many_as_fit(others))
        if others
        else words.small("Nothing is missing for the log, the recap, tournaments or roles."),
        _hidden(elsewhere.hidden),
        words.small(
            "Change a channel's under Edit Channel → Permissions. A thread takes its channel's."
        )
        if lacking or elsewhere.posts
        else None,
        tone=Tone.WARNING if lacking or others else Tone.GOOD,
    )


def lacking_lines(lacking: list[Need]) -> str:
    return words.lines(*("- **{}**, {}.".format(*_NEEDS[need]) for need in lacking))


def outage_card() -> Card:
    return card(
        "⚠️ I cannot check this server, because Discord is having trouble with it."
        " Try again in a few minutes.",
        tone=Tone.WARNING,
    )


def blocked_card(blocked: Blocked) -> Card:
    """For the log channel."""
    if blocked.channel is None:
        return card(f"⚠️ {_TWO_FACTOR}", tone=Tone.WARNING)
    need = Need(blocked.cause)
    lost = "A post of mine did not arrive there. `/permissions` shows all that I lack."
    return card(
        f"⚠️ {cannot_post(blocked.channel, need)}",
        None if need in REACTION_PERMISSIONS else words.small(lost),
        tone=Tone.WARNING,
    )


def _elsewhere_lines(elsewhere: Elsewhere) -> list[str]:
    lines = [_TWO_FACTOR] if elsewhere.lacks_two_factor else []
    for posting, channel, lacking in elsewhere.posts:
        names = ", ".join(f"**{_NEEDS[need][0]}**" for need in lacking)
        lines.append(_POSTINGS[posting].format(channel, names))
    for fault, sentence in _GRANTS.items():
        if roles := [f"<@&{role}>" for role, found in elsewhere.grants if found is fault]:
            lines.append(sentence.format(_first_few(roles)))
    if roles := [f"<@&{role}>" for role in dict.fromkeys(elsewhere.unpinged)]:
        lines.append(
            f"Tournament reminders will not ping {_first_few(roles)}. Let anyone mention the role,"
            " or give me **Mention All Roles**."
        )
    return lines + [
        _DELETED[use.purpose].format(name=words.plain(use.tournament, 40), channel=use.channel)
        for use in elsewhere.deleted
    ]


def _as_many_as_fit(lines: list[str]) -> list[str]:
    shown: list[str] = []
    room = ROOM_FOR_ELSEWHERE
    for line in (f"- {line}" for line in lines):
        if (room := room - text_length(line) - 1) < 0:
            return [*shown, "There is more. Fix these, then use `/permissions` again."]
        shown.append(line)
    return shown


def _hidden(channels: list[int]) -> str | None:
    if not channels:
        return None
    return (
        f"**Not checked**\nI cannot see {_first_few([f'<#{channel}>' for channel in channels])},"
        " so Discord does not tell me what each role may do there. Before you sell a role or make"
        " it a prize, check that it has no moderator powers there, or give me **View Channel**."
    )


def _first_few(names: list[str]) -> str:
    more = f" and {len(names) - MOST_NAMED:,} more" if len(names) > MOST_NAMED else ""
    return ", ".join(names[:MOST_NAMED]) + more
