"""A tournament's cards, from sign-up to its rounds."""

from collections.abc import Callable

from hunch.services.core.types import RUNNING, WAITING, Format, Phase, Tournament
from hunch.services.servers import time_zones
from hunch.services.tournaments.entering import Leaving, Waiting, admits
from hunch.services.tournaments.running import REMINDER_SECONDS
from hunch.services.tournaments.standings import Standings, Summary
from hunch_cogs.core.questions import Question
from hunch_cogs.tournaments import match_cards
from hunch_cogs.tournaments.match_cards import continue_button
from hunch_cogs.tournaments.standings_cards import (
    fee_limit,
    heading,
    row_line,
    standings_button,
    title,
)
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Beside, Button, Card, Menu, Option, Tone, card
from hunch_cogs.ui.game import twists
from hunch_cogs.ui.translation import Message, _, ngettext, number, pgettext

_FORMATS = {
    Format.ARENA: Message(
        "**Arena:** everyone plays each round, and fewer attempts earn more points."
    ),
    Format.SWISS: Message("**Swiss:** a duel each round against someone on a similar score."),
    Format.KNOCKOUT: Message("**Knockout:** win your duel to go through."),
}
_SKILL_ARENA = Message(
    "**Skill arena:** everyone plays each round. The best-chosen guesses win, not the luckiest."
)
ANNOUNCED = Message("{name} is announced")
CANCELLED = Message("{name} is cancelled")
_CALLED_OFF = {
    Phase.CANCELLED: Message("It was cancelled."),
    Phase.TOO_FEW: Message("It is off: too few played."),
    Phase.MISSED: Message("It is off: I was away when it should have started."),
}


def format_name(format_: Format) -> str:
    return {
        Format.ARENA: pgettext("tournament format", "Arena"),
        Format.SWISS: pgettext("tournament format", "Swiss"),
        Format.KNOCKOUT: pgettext("tournament format", "Knockout"),
    }[format_]


def sign_up_card(summary: Summary) -> Card:
    tournament = summary.tournament
    waiting = tournament.phase in WAITING
    entered = words.dotted(
        f"**{_players(summary.entered)}**",
        ngettext("{n} checked in", "{n} checked in", summary.checked_in)
        if tournament.phase is Phase.CHECK_IN
        else None,
    )
    buttons = (
        [join_button(summary.tournament), _leave(tournament)]
        if waiting
        else [join_button(summary.tournament)]
        if admits(tournament) and not tournament.paused_at
        else []
    )
    return card(
        f"## 🏆 {title(tournament)}\n{_when(tournament)}",
        _terms(summary),
        entered,
        [*buttons, *([] if waiting or not tournament.round else [_standings(tournament)])],
    )


def fee_card(summary: Summary) -> Card:
    tournament = summary.tournament
    fee = words.money(tournament.plan.fee, summary.currency)
    return card(
        words.lines(
            "### " + _("{name} costs {fee}", name=title(tournament), fee=fee),
            _(
                "It is refunded only if you leave before the start, or the tournament is called"
                " off."
            ),
        ),
        [join_button(tournament)],
    )


def joined_card(joined: Waiting) -> Card:
    tournament = joined.summary.tournament
    must_check_in = tournament.plan.check_in and not joined.entrant.checked_in
    return card(
        words.lines(
            "### " + _("You are in {name}", name=title(tournament)),
            _when(tournament),
            _("Check in during the last {time}, with the same button.", time=_lead())
            if must_check_in
            else None,
            _("You are checked in.") if tournament.phase is Phase.CHECK_IN else None,
        ),
        [_play(tournament), home_button()] if tournament.round else [home_button()],
        tone=Tone.GOOD,
    )


def left_card(summary: Summary) -> Card:
    tournament = summary.tournament
    said = _("You have left {name}.", name=title(tournament))
    if tournament.plan.fee and not tournament.round:
        said += " " + _("Your fee is refunded.")
    return card(said, [home_button()])


def waiting_card(waiting: Waiting) -> Card:
    tournament, report = waiting.summary.tournament, waiting.match
    if report is None:
        late = _("You join in at the next round.") if tournament.phase in RUNNING else None
        early = _("It has not started yet.") if tournament.phase in WAITING else None
        said = words.lines(f"### {title(tournament)}", early or late, _when(tournament))
        return card(said, [_standings(tournament)])
    carry_on = continue_button(tournament.id)
    return card(
        match_cards.news(report),
        match_cards.what_is_next(report),
        [*([carry_on] if match_cards.has_more(report) else []), _standings(tournament)],
        words.small(_("{name}, round {round}", name=title(tournament), round=report.round)),
        tone=match_cards.tone(report),
    )


def leave_question(leaving: Leaving) -> Question:
    fee = words.money(leaving.fee, leaving.currency)
    return Question(
        "leave",
        words.lines(
            "### " + _("Leave {name}?", name=title(leaving.tournament)),
            _("It has started, so you lose your match and any prize, and cannot come back."),
            _("Your fee of {fee} stays in the pool.", fee=fee) if leaving.fee else None,
        ),
        {_("Leave"): leaving.tournament.id},
    )


def round_over_card(summary: Summary, round_: int) -> Card:
    tournament, opens = summary.tournament, summary.next_round_at
    more = opens and round_ == tournament.round < tournament.rounds
    return card(
        words.lines(
            _("**{name}:** round {round} is over.", name=title(tournament), round=round_),
            _("Round {round} is due {when}.", round=round_ + 1, when=words.relative(opens))
            if more and opens
            else None,
        ),
        [_standings(tournament)],
    )


def outdated_card(tournament: Tournament) -> Card:
    return card(words.small(_("{name} has moved on. Its news is below.", name=title(tournament))))


def reminder_card(summary: Summary) -> Card:
    tournament, plan = summary.tournament, summary.tournament.plan
    return card(
        words.lines(
            "### "
            + _("{name} starts {when}", name=title(tournament), when=words.relative(plan.start)),
            f"<@&{plan.remind_role}>" if plan.remind_role else None,
            _("Check in now to keep your place.") if plan.check_in else None,
        ),
        [join_button(summary.tournament)],
    )


def round_card(table: Standings, role: int | None) -> Card:
    summary, tournament = table.summary, table.summary.tournament
    rules, ends = summary.rules, summary.round_ends
    still_in = sum(row.entrant.exit is None for row in table.rows)
    leads = tournament.round > 1 and tournament.plan.format is not Format.KNOCKOUT
    return card(
        words.lines(
            f"## {heading(tournament)}",
            f"<@&{role}>" if role else None,
            ngettext(
                "**{range}** in **{n} attempt**",
                "**{range}** in **{n} attempts**",
                rules.attempts,
                range=words.span(rules.span),
            ),
            twists.explained(rules),
            _("The best-chosen guesses win, not the luckiest.")
            if tournament.plan.by_skill
            else None,
            words.dotted(
                _players(still_in),
                _("ends {when}", when=words.relative(ends)) if ends else None,
                _("paused") if tournament.paused_at else None,
            ),
        ),
        words.lines(*(row_line(table, row) for row in table.rows[:3])) if leads else None,
        [_play(tournament), _standings(tournament)],
    )


def pause_card(summary: Summary) -> Card:
    tournament, ends = summary.tournament, summary.round_ends
    if tournament.paused_at is not None:
        said = _("{name} is paused. No clock is running.", name=title(tournament))
        return card(f"⏸️ {said}", tone=Tone.WARNING)
    said = _("{name} is on again.", name=title(tournament))
    if ends:
        said += " " + _("The round ends {when}.", when=words.relative(ends))
    return card(f"▶️ {said}", [_play(tournament)])


def called_off_card(summary: Summary) -> Card:
    tournament = summary.tournament
    refunds = _("Every fee is refunded.") if tournament.plan.fee else None
    said = words.lines(f"### {title(tournament)}", _when(tournament), refunds)
    return card(said, tone=Tone.WARNING)


def hosted_card(news: Callable[..., str], summary: Summary) -> Card:
    """`news` is a message that takes the tournament's `name`."""
    tournament = summary.tournament
    waiting = tournament.phase in WAITING
    return card(
        words.lines(f"### {news(name=title(tournament))}", _when(tournament) if waiting else None),
        _terms(summary) if waiting else None,
        _what_follows(summary) if waiting else None,
        tone=Tone.GOOD,
    )


def list_card(summaries: list[Summary]) -> Card:
    rows = (
        words.lines(
            f"**{title(s.tournament)}** `#{s.tournament.id}`",
            words.small(
                words.dotted(format_name(s.tournament.plan.format), _players(s.entered)),
                _when(s.tournament),
            ),
        )
        for s in summaries
    )
    options = [
        Option(f"{s.tournament.plan.name} (#{s.tournament.id})", str(s.tournament.id))
        for s in summaries
    ]
    return card(
        f"## {_('Tournaments')}",
        words.lines(*rows) or _("There are none yet. An admin can schedule one under Set up."),
        Menu(_("Open a tournament"), actions.ChooseTournament(), options) if options else None,
        [home_button()],
    )


def way_in(summary: Summary, *, entered: bool) -> Beside:
    """A line for a list of what is on."""
    tournament = summary.tournament
    if not entered or tournament.phase is Phase.CHECK_IN:
        button = join_button(tournament)
    elif tournament.round:
        button = Button(_("Play round"), actions.PlayRound(tournament.id), primary=True)
    else:
        button = _leave(tournament)
    about = words.small(_("You are in.") if entered else None, _when(tournament))
    return Beside(words.lines(f"🏆 **{title(tournament)}**", about), button)


def _what_follows(summary: Summary) -> str:
    plan, zone = summary.tournament.plan, time_zones.label(summary.time_zone)
    return words.lines(
        _(
            "Members join from its card in {channel}, and it starts by itself.",
            channel=f"<#{plan.channel}>",
        ),
        _("I remind {role} {time} before.", role=f"<@&{plan.remind_role}>", time=_lead())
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


def _when(tournament: Tournament) -> str:
    plan = tournament.plan
    if tournament.phase is Phase.FINISHED:
        return _("Finished. It was played on {date}.", date=f"<t:{tournament.started_at}:d>")
    if tournament.paused_at is not None:
        return _("Paused")
    if tournament.phase in _CALLED_OFF:
        return _CALLED_OFF[tournament.phase]()
    if tournament.phase not in WAITING:
        return _("Under way")
    when = f"<t:{plan.start}:F> ({words.relative(plan.start)})"
    if plan.every_days == 1:
        return _("Starts {when}, then daily", when=when)
    if plan.every_days == 7:
        return _("Starts {when}, then weekly", when=when)
    return _("Starts {when}", when=when)


def _terms(summary: Summary) -> str:
    plan, rules, currency = summary.tournament.plan, summary.rules, summary.currency
    return words.lines(
        _SKILL_ARENA() if plan.by_skill else _FORMATS[plan.format](),
        words.small(
            words.dotted(
                words.span(rules.span),
                twists.summary(rules),
                _("a new twist each round") if plan.escalate else None,
                ngettext("{n} round", "{n} rounds", plan.rounds) if plan.rounds else None,
                _("best of {n}", n=plan.best_of) if plan.best_of > 1 else None,
                _("{time} a game", time=words.seconds(60 * plan.minutes)),
            )
        ),
        _("**Fee:** {fee}", fee=words.money(plan.fee, currency)) if plan.fee else None,
        # Translators: the split is the percentage for each place, such as 50/30/20.
        _(
            "**Pool:** {pool}, split {split}",
            pool=words.money(summary.pool, currency),
            split="/".join(map(str, plan.split)),
        )
        if plan.fee or plan.budget
        else None,
        words.small(fee_limit(summary)) if plan.fee else None,
        _("**Champion's role:** {role}", role=f"<@&{plan.champion_role}>")
        if plan.champion_role
        else None,
        _("Only for {role}", role=f"<@&{plan.entry_role}>") if plan.entry_role else None,
        _("Check-in opens {time} before the start.", time=_lead()) if plan.check_in else None,
    )


def join_button(tournament: Tournament) -> Button:
    fee = tournament.plan.fee
    label = _("Join or check in") if tournament.phase is Phase.CHECK_IN else _("Join")
    return Button(
        label + (f" ({number(fee)})" if fee else ""), actions.Join(tournament.id, fee), primary=True
    )


def _play(tournament: Tournament) -> Button:
    return Button(_("Play"), actions.PlayRound(tournament.id), primary=True)


def _standings(tournament: Tournament) -> Button:
    return standings_button(tournament.id)


def _leave(tournament: Tournament) -> Button:
    return Button(_("Leave"), actions.Leave(tournament.id))


def _players(count: int) -> str:
    return ngettext("{n} player", "{n} players", count)


def _lead() -> str:
    return words.seconds(REMINDER_SECONDS)
