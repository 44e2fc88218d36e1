"""The wording of refusals that say why the bot cannot work in a server or a channel."""

from hunch.services.upkeep.privacy import SERVER_GRACE_DAYS
from hunch_cogs.core.delivery.posting import CannotPost, Need
from hunch_cogs.core.install import BotNotInServer
from hunch_cogs.ui import words
from hunch_cogs.ui.card import Card, Tone, card
from hunch_cogs.ui.translation import Message, _

_CANNOT_POST = {
    Need.VIEW: (
        Message(
            "I cannot post in {channel}, because I cannot see it. An admin can give me **View"
            " Channel** there, or you can use another channel."
        )
    ),
    Need.CONNECT: (
        Message(
            "I cannot post in {channel}, because a voice channel's chat is only for those who"
            " may join it. An admin can give me **Connect** there, or you can use another"
            " channel."
        )
    ),
    Need.SEND: (
        Message(
            "I cannot post in {channel}, because I may not send messages there. An admin can"
            " give me **Send Messages** there, or you can use another channel."
        )
    ),
    Need.SEND_IN_THREADS: (
        Message(
            "I cannot post in {channel}, because I may not write in that channel's threads. An"
            " admin can give me **Send Messages in Threads** there, or you can use another"
            " channel."
        )
    ),
    Need.ATTACH: (
        Message(
            "I cannot post pictures in {channel}, because I may not send files there. An admin"
            " can give me **Attach Files** there, or you can use another channel."
        )
    ),
    Need.UNLOCKED: (
        Message(
            "I cannot post in {channel}, because that thread is locked. A moderator can unlock"
            " it, or you can use another channel."
        )
    ),
    Need.INVITED: (
        Message(
            "I cannot post in {channel}, because it is a private thread and I am not in it."
            " Mention me there to add me, then try again."
        )
    ),
    Need.REACT: (
        Message(
            "I cannot react to guesses that are typed in {channel}, so only the board answers"
            " them. An admin can give me **Add Reactions** there."
        )
    ),
    Need.HISTORY: (
        Message(
            "I cannot react to guesses that are typed in {channel}, so only the board answers"
            " them. An admin can give me **Read Message History** there."
        )
    ),
}


def cause(error: Exception) -> str | Card | None:
    match error:
        case CannotPost(channel, need):
            return cannot_post(channel, need)
        case BotNotInServer(invite):
            days = SERVER_GRACE_DAYS
            return card(
                "⚠️ "
                + _(
                    "I cannot play here yet, because this server has my commands but I am not a"
                    " member of it. Someone with **Manage Server** can [add me with this"
                    " link]({invite}). Then try again.",
                    invite=invite,
                ),
                words.small(
                    _("This changed nothing. `/privacy` still lets you get or delete your data."),
                    _(
                        "If I was removed from this server, its data is kept for {days} days"
                        " from then.",
                        days=days,
                    ),
                ),
                tone=Tone.WARNING,
            )
    return None


def cannot_post(channel: int, need: Need) -> str:
    return _CANNOT_POST[need](channel=f"<#{channel}>")
