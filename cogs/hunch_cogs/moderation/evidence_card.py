"""A member's play beside the server's, for an admin to judge."""

from hunch.services.moderation.evidence import (
    MAX_GAMES,
    MAX_OF_ONE_PLAYER,
    QUICK_SECONDS,
    Evidence,
)
from hunch_cogs.ui import words
from hunch_cogs.ui.card import Card, card
from hunch_cogs.ui.translation import _, ngettext

FEW_CHOICES = 20


def evidence_card(name: str, own: Evidence, others: Evidence) -> Card:
    member = words.name(name)
    title = f"## {_('How {name} plays', name=member)}"
    if not own.games:
        return card(
            title,
            _(
                "They have no finished game to look at. Games with a hint, races, parties, traps"
                " and practice do not count."
            ),
            _("Nor do old games whose guesses I no longer keep."),
        )
    sides = ((member, own), (_("Others here"), others))
    few = 0 < own.agreement.choices < FEW_CHOICES
    cut_short = own.agreement.cut_short or others.agreement.cut_short
    return card(
        title,
        words.lines(
            f"### {_('Time between guesses')}",
            *(f"**{words.lead_in(who)}** {_pace(side)}" for who, side in sides),
        ),
        words.lines(
            f"### {_('Same guess as the solver')}",
            _("This counts only guesses where the solver would not just pick the middle."),
            *(f"**{words.lead_in(who)}** {_agreement(side)}" for who, side in sides),
            _("So few guesses say very little.") if few else None,
        ),
        _(
            "This is not a verdict. A careful cheat cannot be told from a strong player, and"
            " number buttons make honest players fast."
        ),
        words.small(
            ngettext(
                "From their latest {n} game at most, leaving out any with a hint.",
                "From their latest {n} games at most, leaving out any with a hint.",
                MAX_GAMES,
            ),
            ngettext(
                "Each of the others gives up to {n} game. Their rules may differ.",
                "Each of the others gives up to {n} games. Their rules may differ.",
                MAX_OF_ONE_PLAYER,
            ),
            _("The solver ran out of time, so it skipped the older games.") if cut_short else None,
            _("`/moderate unrank` takes a member off the boards, and can be undone."),
        ),
    )


def _pace(side: Evidence) -> str:
    if (pace := side.pace) is None:
        return _("no game with two guesses yet")
    least, most = pace.middle_half
    return words.dotted(
        # Translators: "s" is for seconds. The middle half of the times lie between the two bounds.
        _(
            "usually {median} s (half are {least}–{most} s)",
            median=pace.median,
            least=least,
            most=most,
        ),
        _(
            "{percent} in {seconds} s or less",
            percent=words.percent(pace.quick / pace.gaps, 0),
            seconds=QUICK_SECONDS,
        ),
        _from_games(pace.games),
    )


def _agreement(side: Evidence) -> str:
    agreed, choices, games, _cut_short = side.agreement
    if not choices:
        return _("no such guess yet; they come up in games with twists")
    return words.dotted(
        ngettext("{agreed} of {n} guess", "{agreed} of {n} guesses", choices, agreed=agreed),
        words.percent(agreed / choices, 0),
        _from_games(games),
    )


def _from_games(games: int) -> str:
    return ngettext("from {n} game", "from {n} games", games)
