"""What unranking and restoring did, and who is barred or unranked."""

from dataclasses import dataclass

from hunch.services.core.outbox import Logged
from hunch.services.moderation import ranking as r
from hunch.services.moderation.ranking import RankChange, SanctionedMembers
from hunch_cogs.ui import words
from hunch_cogs.ui.card import Card, Tone, card, page_buttons
from hunch_cogs.ui.custom_ids import Action
from hunch_cogs.ui.translation import _, ngettext, pgettext


def unranked_card(change: RankChange) -> Card:
    refunds = ngettext(
        "{n} opponent gets back the rating that they lost: {rating}.",
        "{n} opponents get back the rating that they lost: {rating} in all.",
        change.opponents,
        rating=change.rating,
    )
    return card(
        words.lines(
            _(
                "{member} is unranked: off every board, past seasons too, and out of every"
                " prize. They can still play, but their duels are not rated.",
                member=f"<@{change.player}>",
            ),
            refunds if change.opponents else None,
            *(_("I am taking back {role}.", role=f"<@&{role}>") for role in change.roles),
        ),
        words.small(
            _("`/moderate restore` undoes this."),
            _("They keep their balance, and can still use it. `/economy bar` stops that."),
        ),
        tone=Tone.GOOD,
    )


def restored_card(change: RankChange) -> Card:
    refunds = ngettext(
        "{n} opponent loses the rating that they got back: {rating}.",
        "{n} opponents lose the rating that they got back: {rating} in all.",
        change.opponents,
        rating=change.rating,
    )
    return card(
        words.lines(
            _(
                "{member} is back on every board, and can win prizes again.",
                member=f"<@{change.player}>",
            ),
            refunds if change.opponents else None,
            *(_("I am giving back {role}.", role=f"<@&{role}>") for role in change.roles),
        ),
        words.small(
            _("Prizes that they missed are not paid. `/economy grant` can make up for them.")
        ),
        tone=Tone.GOOD,
    )


def sanctioned_card(listed: SanctionedMembers) -> Card:
    rows = (
        words.dotted(
            words.member(player, name),
            pgettext("a member's state", "barred") if barred else None,
            _("unranked since {date}", date=f"<t:{since}:d>") if since else None,
        )
        for player, name, barred, since in listed.rows
    )
    ways_back = _("`/economy unbar` lifts a bar, and `/moderate restore` ranks a member again.")
    return card(
        f"## {_('Barred and unranked')}",
        words.lines(*rows) or _("Nobody is barred or unranked."),
        page_buttons(RollPage, listed.number, has_next=listed.has_next),
        words.small(ways_back if listed.rows else None),
    )


def log_line(entry: Logged) -> str | None:
    match entry.setting, entry.value:
        case "unranked", [player, why]:
            return _(
                "**Unranked** {member}: {reason}",
                member=f"<@{player}>",
                reason=words.plain(why, 200),
            )
        case "ranked_again", player:
            return _("**Restored** {member} to the boards", member=f"<@{player}>")
    return None


@dataclass(frozen=True)
class RollPage(Action, name="sanctions", for_admins=True):
    page: int


def cause(error: Exception) -> str | None:
    match error:
        case r.UnrankedAlready(player):
            return _("{member} is unranked already, so nothing changed.", member=f"<@{player}>")
        case r.NotUnranked(player):
            return _("{member} is not unranked, so nothing changed.", member=f"<@{player}>")
    return None
