"""What a host is told of a tournament that they have announced or changed."""

from collections.abc import Callable

from hunch.services.core.types import RUNNING, WAITING, Tournament
from hunch.services.servers import time_zones
from hunch.services.tournaments.standings import Summary
from hunch_cogs.tournaments.plan_words import how_to_play, lead_time, terms, timing
from hunch_cogs.tournaments.standings_cards import title
from hunch_cogs.ui import words
from hunch_cogs.ui.card import Card, Tone, card
from hunch_cogs.ui.translation import Message, _

ANNOUNCED = Message("{name} is announced")


CANCELLED = Message("{name} is cancelled")


def hosted_card(news: Callable[..., str], summary: Summary) -> Card:
    """`news` is a message that takes the tournament's `name`."""
    tournament = summary.tournament
    waiting = tournament.phase in WAITING
    return card(
        words.lines(f"### {news(name=title(tournament))}", timing(tournament) if waiting else None),
        terms(summary) if waiting else None,
        _what_follows(summary) if waiting else None,
        _how_it_goes_on(tournament) if tournament.phase in RUNNING else None,
        tone=Tone.GOOD,
    )


def _how_it_goes_on(tournament: Tournament) -> str:
    if tournament.paused_at is None:
        return how_to_play(tournament)
    return _("Its clocks stand still, and nobody can guess, until `/host resume`.")


def _what_follows(summary: Summary) -> str:
    plan, zone = summary.tournament.plan, time_zones.label(summary.time_zone)
    return words.lines(
        _(
            "Members join from its card in {channel}, and it starts by itself.",
            channel=f"<#{plan.channel}>",
        ),
        _("I remind {role} {time} before.", role=f"<@&{plan.remind_role}>", time=lead_time())
        if plan.remind_role
        else None,
        _("When it ends I announce the next.") if plan.every_days else None,
        words.small(
            _(
                "`/host edit` changes it, `/host start` begins it now, and `/permissions` checks"
                " that"
                " I can post and give its roles."
            ),
            _("Times are read in `{zone}`; `/settings` changes that.", zone=zone),
        ),
    )
