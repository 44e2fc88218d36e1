"""Draw what a host sees when they announce or change a tournament, or disqualify a player."""

from collections.abc import Callable
from functools import partial

from hunch.services.core.parsing.times import time_zones
from hunch.services.core.types import RUNNING, WAITING, Phase, Tournament
from hunch.services.tournaments.overturning import Overturned
from hunch.services.tournaments.standings import Summary
from hunch_cogs.core.questions import Question
from hunch_cogs.tournaments.plan_words import how_to_play, lead_time, terms, timing
from hunch_cogs.tournaments.standings_cards import standings_button, title, who_won
from hunch_cogs.ui import words
from hunch_cogs.ui.card import Card, Tone, card
from hunch_cogs.ui.translation import Message, _

ANNOUNCED = Message("{name} is announced")
CANCELLED = Message("{name} is cancelled")


def hosted_card(news: Callable[..., str], summary: Summary) -> Card:
    """Confirm a host's act. `news` is a message that takes the tournament's `name`."""
    tournament = summary.tournament
    waiting = tournament.phase in WAITING
    return card(
        words.lines(f"### {news(name=title(tournament))}", timing(summary) if waiting else None),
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
                " that I can post and give its roles."
            ),
            _("Times are read in `{zone}`; `/settings` changes that.", zone=zone),
        ),
    )


def disqualify_question(player: str, entered: list[Tournament]) -> Question:
    if len(entered) == 1:
        (only,) = entered
        asked = _("Disqualify {player} from {name}?", player=player, name=title(only))
        effects, choices = [_effect(only)], {_("Disqualify"): only.id}
    else:
        asked = _("Disqualify {player} from which tournament?", player=player)
        effects = [f"**{title(each)}** `#{each.id}`: {_effect(each)}" for each in entered]
        choices = {f"{each.plan.name} (#{each.id})": each.id for each in entered}
    said = words.lines(f"### {asked}", *effects, _("This cannot be undone."))
    return Question("tournament", said, choices)


def disqualified_card(player: str, done: Summary | Overturned) -> Card:
    if isinstance(done, Summary):
        return hosted_card(partial(Message("{name} goes on without {player}"), player=player), done)
    tournament = done.table.summary.tournament
    return card(
        words.lines(
            "### "
            + _("{player} is disqualified from {name}", player=player, name=title(tournament)),
            f"🏆 {who_won(done.table)}" if done.title_passed else None,
            _("Their team no longer wins, so its other players lose their prizes too.")
            if done.team_lost and done.prize
            else None,
            _coins_moved(done) if done.is_settled else _("The prizes are being moved now."),
        ),
        [standings_button(tournament.id, primary=True)],
        tone=Tone.GOOD,
    )


def _coins_moved(done: Overturned) -> str:
    money = partial(words.money, currency=done.table.summary.currency)
    return words.lines(
        _(
            "Taken back: {taken} of their prize of {prize}.",
            taken=money(done.recovered),
            prize=money(done.prize),
        )
        if done.prize
        else _("They had won no prize."),
        _("They no longer have the rest.") if done.recovered < done.prize else None,
        _("Passed on to those who moved up: {coins}.", coins=money(done.passed_on))
        if done.recovered
        else None,
        _("The rest goes to nobody: no player who moved up can receive it today.")
        if done.passed_on < done.recovered
        else None,
    )


def _effect(tournament: Tournament) -> str:
    if tournament.phase is Phase.FINISHED and tournament.plan.teams:
        return _(
            "It is over. They lose their place and prize, and their score no longer counts. If"
            " another team then wins, it gets the prizes that their team was paid."
        )
    if tournament.phase is Phase.FINISHED:
        return _(
            "It is over. They lose their place and any title, and what they still have of their"
            " prize goes to the players who move up."
        )
    return _("They win no prize, and cannot come back.")
