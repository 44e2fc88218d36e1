"""What the bot lacks, and what that keeps it from doing."""

from dataclasses import dataclass

from hunch.services.core.outbox import Blocked
from hunch.services.core.refusals import RoleFault
from hunch.services.upkeep.needed_permissions import Posting, Purpose, RoleUse
from hunch_cogs.core.delivery.posting import Need
from hunch_cogs.core.install import REACTION_PERMISSIONS
from hunch_cogs.core.refusals import cannot_post
from hunch_cogs.ui import words
from hunch_cogs.ui.card import Card, Tone, card, text_length
from hunch_cogs.ui.translation import Message, _, ngettext

MAX_NAMED = 10
ROOM_FOR_ELSEWHERE = 2_400


@dataclass(frozen=True, slots=True)
class Elsewhere:
    posts: list[tuple[Posting, int, list[Need]]]
    grants: list[tuple[int, RoleFault]]
    unpinged: list[int]
    deleted: list[RoleUse]
    lacks_two_factor: bool
    hidden: list[int]


_NAMES = {
    # Translators: A permission. Use Discord's own name for it, here and in every sentence.
    Need.VIEW: Message("View Channel"),
    # Translators: Discord's permission to join a voice channel.
    Need.CONNECT: Message("Connect"),
    # Translators: One of Discord's permissions.
    Need.SEND: Message("Send Messages"),
    # Translators: One of Discord's permissions.
    Need.SEND_IN_THREADS: Message("Send Messages in Threads"),
    # Translators: One of Discord's permissions.
    Need.ATTACH: Message("Attach Files"),
    # Translators: In a list of what the bot lacks.
    Need.UNLOCKED: Message("An unlocked thread"),
    # Translators: In a list of what the bot lacks.
    Need.INVITED: Message("A place in this private thread"),
    # Translators: One of Discord's permissions.
    Need.REACT: Message("Add Reactions"),
    # Translators: One of Discord's permissions.
    Need.HISTORY: Message("Read Message History"),
}
_NEEDS = {
    # Translators: This and the next are lines in a list of the permissions that the bot lacks.
    Need.VIEW: Message("**View Channel**, to post anything there."),
    Need.CONNECT: Message("**Connect**, to post in a voice channel's chat."),
    Need.SEND: Message("**Send Messages**, to post results, races, duels and tournaments."),
    Need.SEND_IN_THREADS: Message(
        "**Send Messages in Threads**, to post results, races and duels in threads."
    ),
    Need.ATTACH: Message("**Attach Files**, to post charts and a tournament's final standings."),
    Need.UNLOCKED: Message("**An unlocked thread**, or Manage Threads, to post in it."),
    Need.INVITED: Message("**A place in this private thread**, to post in it. Mention me there."),
    Need.REACT: Message("**Add Reactions**, to answer guesses that are typed in a race."),
    Need.HISTORY: Message(
        "**Read Message History**, to react to guesses that are typed in a race."
    ),
}
_POSTINGS = {
    Posting.LOG: Message("For the log in {channel} I lack {permissions}."),
    Posting.RECAP: Message("For the daily recap in {channel} I lack {permissions}."),
    Posting.TOURNAMENT: Message("For a tournament in {channel} I lack {permissions}."),
    Posting.LOBBY: Message("For the lobby in {channel} I lack {permissions}."),
    Posting.RACE: Message("For the race in {channel} I lack {permissions}."),
}
_DELETED = {
    Purpose.TOURNAMENT_ENTRY: Message(
        "The role that players needed to join **{name}** was deleted, so anyone may join."
        " Choose another `required_role` with `/host edit`."
    ),
    Purpose.TOURNAMENT_PRIZE: Message(
        "The champion's role for **{name}** was deleted, so the winner will get no role."
        " Choose another `champion_role` with `/host edit`."
    ),
    Purpose.TOURNAMENT_REMINDER: Message(
        "The reminder role for **{name}** was deleted, so its reminders ping nobody."
        " Choose another `remind_role` with `/host edit`."
    ),
    Purpose.RACE_ENTRY: Message(
        "The role that players needed for the race in {channel} was deleted, so anyone may play."
        " To choose another, use `/race stop` and then `/race start`."
    ),
    Purpose.RACE_PRIZE: Message(
        "The winner's role for the race in {channel} was deleted, so the winner will get no"
        " role. To choose another, use `/race stop` and then `/race start`."
    ),
    Purpose.SEASON_PRIZE: Message(
        "The role of last season's winners was deleted, so they no longer have it."
        " Choose another `role` at the next `/season end`."
    ),
}
_TWO_FACTOR = Message(
    "I cannot give or take roles, because this server requires two-factor authentication (2FA)"
    " for moderators. Ask the person who runs me to turn on 2FA for their Discord account."
)
_GRANTS = {
    RoleFault.BOT_LACKS_PERMISSION: Message("I need **Manage Roles** to hand out {roles}."),
    RoleFault.ABOVE_THE_BOT: Message(
        "To hand out {roles}, move my role higher in Server Settings → Roles."
    ),
    RoleFault.MODERATES: Message("I hand out no role with moderation powers: {roles}."),
    RoleFault.NOT_GRANTABLE: Message("Discord lets nobody hand out {roles}."),
}


def permissions_card(channel: int, lacking: list[Need], elsewhere: Elsewhere) -> Card:
    here = (
        _("I lack something in {channel}", channel=f"<#{channel}>")
        if lacking
        else _("I have all I need in {channel}", channel=f"<#{channel}>")
    )
    others = _elsewhere_lines(elsewhere)
    return card(
        words.lines(f"### {here}", lacking_lines(lacking)),
        words.lines(f"**{_('Elsewhere')}**", *_as_many_as_fit(others))
        if others
        else words.small(_("Nothing is missing for the log, the recap, tournaments or roles.")),
        _hidden(elsewhere.hidden),
        words.small(
            _("Change a channel's under Edit Channel → Permissions. A thread takes its channel's.")
        )
        if lacking or elsewhere.posts
        else None,
        tone=Tone.WARNING if lacking or others else Tone.GOOD,
    )


def lacking_lines(lacking: list[Need]) -> str:
    return words.lines(*(f"- {_NEEDS[need]()}" for need in lacking))


def outage_card() -> Card:
    return card(
        "⚠️ "
        + _(
            "I cannot check this server, because Discord is having trouble with it. Try again in"
            " a few minutes."
        ),
        tone=Tone.WARNING,
    )


def blocked_card(blocked: Blocked) -> Card:
    """Tell the log channel why Discord refused a post or a change of role."""
    if blocked.channel is None:
        return card(f"⚠️ {_TWO_FACTOR()}", tone=Tone.WARNING)
    need = Need(blocked.cause)
    lost = _("A post of mine did not arrive there. `/permissions` shows all that I lack.")
    return card(
        f"⚠️ {cannot_post(blocked.channel, need)}",
        None if need in REACTION_PERMISSIONS else words.small(lost),
        tone=Tone.WARNING,
    )


def _elsewhere_lines(elsewhere: Elsewhere) -> list[str]:
    lines = [_TWO_FACTOR()] if elsewhere.lacks_two_factor else []
    for posting, channel, lacking in elsewhere.posts:
        names = words.all_of(f"**{_NAMES[need]()}**" for need in lacking)
        lines.append(_POSTINGS[posting](channel=f"<#{channel}>", permissions=names))
    for fault, sentence in _GRANTS.items():
        if roles := [f"<@&{role}>" for role, found in elsewhere.grants if found is fault]:
            lines.append(sentence(roles=_first_few(roles)))
    if roles := [f"<@&{role}>" for role in dict.fromkeys(elsewhere.unpinged)]:
        lines.append(
            _(
                "Tournament reminders will not ping {roles}. Let anyone mention the role, or"
                " give me **Mention All Roles**.",
                roles=_first_few(roles),
            )
        )
    return lines + [
        _DELETED[use.purpose](name=words.plain(use.tournament, 40), channel=f"<#{use.channel}>")
        for use in elsewhere.deleted
    ]


def _as_many_as_fit(lines: list[str]) -> list[str]:
    shown: list[str] = []
    room = ROOM_FOR_ELSEWHERE
    for line in (f"- {line}" for line in lines):
        if (room := room - text_length(line) - 1) < 0:
            return [*shown, _("There is more. Fix these, then use `/permissions` again.")]
        shown.append(line)
    return shown


def _hidden(channels: list[int]) -> str | None:
    if not channels:
        return None
    return words.lines(
        f"**{_('Not checked')}**",
        _(
            "I cannot see {channels}, so Discord does not tell me what each role may do there."
            " Before you sell a role or make it a prize, check that it has no moderator powers"
            " there, or give me **View Channel**.",
            channels=_first_few([f"<#{channel}>" for channel in channels]),
        ),
    )


def _first_few(names: list[str]) -> str:
    if (more := len(names) - MAX_NAMED) <= 0:
        return words.all_of(names)
    # Translators: The end of a list of roles or channels that is cut short.
    return words.all_of([*names[:MAX_NAMED], ngettext("{n} more", "{n} more", more)])
