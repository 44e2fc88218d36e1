"""What the bot lacks, and what that keeps it from doing."""

from dataclasses import dataclass
from enum import Enum

from hunch.services.core.refusals import RoleFault
from hunch.services.upkeep.needed_permissions import Posting
from hunch_cogs.ui import words
from hunch_cogs.ui.card import Card, Tone, card

MOST_NAMED = 10


class Need(Enum):
    """Its name in Discord's settings, and what it is for."""

    VIEW = "View Channel", "to post anything there"
    SEND = "Send Messages", "to post results, races, duels and tournaments"
    SEND_IN_THREADS = "Send Messages in Threads", "to post results, races and duels in threads"
    ATTACH = "Attach Files", "to post charts and a tournament's final standings"
    UNLOCKED = "An unlocked thread", "or Manage Threads, to post in it"
    INVITED = "A place in this private thread", "to post in it. Mention me there"


@dataclass(frozen=True, slots=True)
class Elsewhere:
    posts: list[tuple[Posting, int, list[Need]]]
    grants: list[tuple[int, RoleFault]]
    unpinged: list[int]


_POSTINGS = {
    Posting.LOG: "the log",
    Posting.RECAP: "the daily recap",
    Posting.TOURNAMENT: "a tournament",
}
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
        words.lines(here, *(f"- **{need.value[0]}**, {need.value[1]}." for need in lacking)),
        words.lines("**Elsewhere**", *(f"- {line}" for line in others))
        if others
        else words.small("Nothing is missing for the log, the recap, tournaments or roles."),
        words.small(
            "Change a channel's under Edit Channel → Permissions. A thread takes its channel's."
        )
        if lacking or elsewhere.posts
        else None,
        tone=Tone.WARNING if lacking or others else Tone.GOOD,
    )


def not_a_member_card() -> Card:
    return card(
        "I cannot see this server. Unless Discord is having an outage, I was added without my bot"
        " user: add me again with the invite link from my host.",
        tone=Tone.WARNING,
    )


def _elsewhere_lines(elsewhere: Elsewhere) -> list[str]:
    lines = [
        f"For {_POSTINGS[posting]} in <#{channel}> I lack "
        f"{', '.join(f'**{need.value[0]}**' for need in lacking)}."
        for posting, channel, lacking in elsewhere.posts
    ]
    for fault, sentence in _GRANTS.items():
        if roles := [f"<@&{role}>" for role, found in elsewhere.grants if found is fault]:
            more = f" and {len(roles) - MOST_NAMED:,} more" if len(roles) > MOST_NAMED else ""
            lines.append(sentence.format(", ".join(roles[:MOST_NAMED]) + more))
    if roles := [f"<@&{role}>" for role in dict.fromkeys(elsewhere.unpinged)]:
        lines.append(
            f"Tournament reminders will not ping {', '.join(roles)}. Let anyone mention the role,"
            " or give me **Mention All Roles**."
        )
    return lines
