"""A tournament's cards, from sign-up to its rounds."""

from hunch.services.core.types import RUNNING, WAITING, Format, Phase, Tournament
from hunch.services.servers import time_zones
from hunch.services.tournaments.entering import Leaving, Waiting, admits
from hunch.services.tournaments.running import REMINDER_SECONDS
from hunch.services.tournaments.standings import Standings, Summary
from hunch_cogs.core.questions import Question
from hunch_cogs.tournaments import match_cards
from hunch_cogs.tournaments.standings_cards import row_line, title
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Beside, Button, Card, Menu, Option, Tone, card
from hunch_cogs.ui.game import twists

_LEAD = words.seconds(REMINDER_SECONDS)
_FORMATS = {
    Format.ARENA: "**Arena:** everyone plays each round, and fewer attempts earn more points.",
    Format.SWISS: "**Swiss:** a duel each round against someone on a similar score.",
    Format.KNOCKOUT: "**Knockout:** win your duel to go through.",
}
_SKILL_ARENA = (
    "**Skill arena:** everyone plays each round. The best-chosen guesses win, not the luckiest."
)
_CALLED_OFF = {
    Phase.CANCELLED: "It was cancelled.",
    Phase.TOO_FEW: "It is off: too few played.",
    Phase.MISSED: "It is off: I was away when it should have started.",
}


def sign_up_card(summary: Summary) -> Card:
    tournament = summary.tournament
    waiting = tournament.phase in WAITING
    entered = words.dotted(
        f"**{words.count(summary.entered, 'player')}**",
        f"{summary.checked_in:,} checked in" if tournament.phase is Phase.CHECK_IN else None,
    )
    leave = Button("Leave", actions.Leave(tournament.id))
    buttons = (
        [join_button(summary.tournament), leave]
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
    fee = words.money(summary.tournament.plan.fee, summary.currency)
    return card(
        f"### {title(summary.tournament)} costs {fee}\nIt is refunded only if you leave before"
        " the start, or the tournament is called off.",
        [join_button(summary.tournament)],
    )


def joined_card(joined: Waiting) -> Card:
    tournament = joined.summary.tournament
    must_check_in = tournament.plan.check_in and not joined.entrant.checked_in
    return card(
        words.lines(
            f"### You are in {title(tournament)}",
            _when(tournament),
            f"Check in during the last {_LEAD}, with the same button." if must_check_in else None,
            "You are checked in." if tournament.phase is Phase.CHECK_IN else None,
        ),
        [_play(tournament), home_button()] if tournament.round else [home_button()],
        tone=Tone.GOOD,
    )


def left_card(summary: Summary) -> Card:
    tournament = summary.tournament
    refunded = " Your fee is refunded." if tournament.plan.fee and not tournament.round else ""
    return card(f"You have left {title(tournament)}.{refunded}", [home_button()])


def waiting_card(waiting: Waiting) -> Card:
    tournament, report = waiting.summary.tournament, waiting.match
    if report is None:
        late = "You join in at the next round." if tournament.phase in RUNNING else None
        early = "It has not started yet." if tournament.phase in WAITING else None
        said = words.lines(f"### {title(tournament)}", early or late, _when(tournament))
        return card(said, [_standings(tournament)])
    carry_on = Button("Continue", actions.PlayRound(tournament.id), primary=True)
    return card(
        match_cards.news(report),
        match_cards.what_is_next(report),
        [*([carry_on] if match_cards.has_more(report) else []), _standings(tournament)],
        words.small(f"{title(tournament)}, round {report.round}"),
        tone=match_cards.tone(report),
    )


def leave_question(leaving: Leaving) -> Question:
    fee = words.money(leaving.fee, leaving.currency)
    return Question(
        "leave",
        words.lines(
            f"### Leave {title(leaving.tournament)}?",
            "It has started, so you lose your match and any prize, and cannot come back.",
            f"Your fee of {fee} stays in the pool." if leaving.fee else None,
        ),
        {"Leave": leaving.tournament.id},
    )


def round_over_card(summary: Summary, round_: int) -> Card:
    tournament, opens = summary.tournament, summary.next_round_at
    more = opens and round_ == tournament.round < tournament.rounds
    return card(
        words.lines(
            f"**{title(tournament)}:** round {round_} is over.",
            f"Round {round_ + 1} is due {words.relative(opens)}." if more and opens else None,
        ),
        [_standings(tournament)],
    )


def outdated_card(tournament: Tournament) -> Card:
    return card(words.small(f"{title(tournament)} has moved on. Its news is below."))


def reminder_card(summary: Summary) -> Card:
    tournament, plan = summary.tournament, summary.tournament.plan
    return card(
        words.lines(
            f"### {title(tournament)} starts {words.relative(plan.start)}",
            f"<@&{plan.remind_role}>" if plan.remind_role else None,
            "Check in now to keep your place." if plan.check_in else None,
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
            f"## {title(tournament)}: round {tournament.round} of {tournament.rounds}",
            f"<@&{role}>" if role else None,
            f"**{words.span(rules.span)}** in **{words.count(rules.attempts, 'attempt')}**",
            twists.explained(rules),
            "The best-chosen guesses win, not the luckiest." if tournament.plan.by_skill else None,
            words.dotted(
                words.count(still_in, "player"),
                f"ends {words.relative(ends)}" if ends else None,
                "paused" if tournament.paused_at else None,
            ),
        ),
        words.lines(*(row_line(table, row) for row in table.rows[:3])) if leads else None,
        [_play(tournament), _standings(tournament)],
    )


def pause_card(summary: Summary) -> Card:
    tournament, ends = summary.tournament, summary.round_ends
    if tournament.paused_at is not None:
        return card(f"⏸️ {title(tournament)} is paused. No clock is running.", tone=Tone.WARNING)
    until = f" The round ends {words.relative(ends)}." if ends else ""
    return card(f"▶️ {title(tournament)} is on again.{until}", [_play(tournament)])


def called_off_card(summary: Summary) -> Card:
    tournament = summary.tournament
    refunds = "Every fee is refunded." if tournament.plan.fee else None
    said = words.lines(f"### {title(tournament)}", _when(tournament), refunds)
    return card(said, tone=Tone.WARNING)


def hosted_card(news: str, summary: Summary) -> Card:
    """`news` is a sentence with a place for the tournament's `name`."""
    tournament = summary.tournament
    waiting = tournament.phase in WAITING
    return card(
        words.lines(
            f"### {news.format(name=title(tournament))}", _when(tournament) if waiting else None
        ),
        _terms(summary) if waiting else None,
        _what_follows(summary) if waiting else None,
        tone=Tone.GOOD,
    )


def list_card(summaries: list[Summary]) -> Card:
    rows = (
        words.lines(
            f"**{title(s.tournament)}** `#{s.tournament.id}`",
            words.small(
                words.dotted(
                    s.tournament.plan.format.capitalize(), words.count(s.entered, "player")
                ),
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
        "## Tournaments",
        words.lines(*rows) or "There are none yet. An admin can schedule one under Set up.",
        Menu("Open a tournament", actions.ChooseTournament(), options) if options else None,
        [home_button()],
    )


def way_in(summary: Summary, *, entered: bool) -> Beside:
    """A line for a list of what is on."""
    tournament = summary.tournament
    if not entered or tournament.phase is Phase.CHECK_IN:
        button = join_button(tournament)
    elif tournament.round:
        button = Button("Play round", actions.PlayRound(tournament.id), primary=True)
    else:
        button = Button("Leave", actions.Leave(tournament.id))
    about = words.small("You are in." if entered else None, _when(tournament))
    return Beside(words.lines(f"🏆 **{title(tournament)}**", about), button)


def _what_follows(summary: Summary) -> str:
    plan = summary.tournament.plan
    return words.lines(
        f"Members join from its card in <#{plan.channel}>, and it starts by itself.",
        f"I remind <@&{plan.remind_role}> {_LEAD} before." if plan.remind_role else None,
        "When it ends I announce the next." if plan.every_days else None,
        words.small(
            "`/host edit` changes it, `/host start` begins it now, and `/permissions` checks that"
            " I can post and give its roles.",
            f"Times are read in `{time_zones.label(summary.time_zone)}`; `/settings` changes that.",
        ),
    )


def _when(tournament: Tournament) -> str:
    plan = tournament.plan
    if tournament.phase is Phase.FINISHED:
        return f"Finished. It was played on <t:{tournament.started_at}:d>."
    if tournament.paused_at is not None:
        return "Paused"
    if tournament.phase not in WAITING:
        return _CALLED_OFF.get(tournament.phase, "Under way")
    repeats = {1: ", then daily", 7: ", then weekly"}.get(plan.every_days, "")
    return f"Starts <t:{plan.start}:F> ({words.relative(plan.start)}){repeats}"


def _terms(summary: Summary) -> str:
    plan, rules, currency = summary.tournament.plan, summary.rules, summary.currency
    return words.lines(
        _SKILL_ARENA if plan.by_skill else _FORMATS[plan.format],
        words.small(
            words.dotted(
                words.span(rules.span),
                twists.summary(rules),
                "a new twist each round" if plan.escalate else None,
                words.count(plan.rounds, "round") if plan.rounds else None,
                f"best of {plan.best_of}" if plan.best_of > 1 else None,
                f"{words.seconds(60 * plan.minutes)} a game",
            )
        ),
        f"**Fee:** {words.money(plan.fee, currency)}" if plan.fee else None,
        f"**Pool:** {words.money(summary.pool, currency)}, split {'/'.join(map(str, plan.split))}"
        if plan.fee or plan.budget
        else None,
        words.small(f"Nobody wins more than {summary.pay_limit:,} a day from others' fees.")
        if plan.fee
        else None,
        f"**Champion's role:** <@&{plan.champion_role}>" if plan.champion_role else None,
        f"Only for <@&{plan.entry_role}>" if plan.entry_role else None,
        f"Check-in opens {_LEAD} before the start." if plan.check_in else None,
    )


def join_button(tournament: Tournament) -> Button:
    fee = tournament.plan.fee
    label = "Join or check in" if tournament.phase is Phase.CHECK_IN else "Join"
    return Button(
        label + (f" ({fee:,})" if fee else ""), actions.Join(tournament.id, fee), primary=True
    )


def _play(tournament: Tournament) -> Button:
    return Button("Play", actions.PlayRound(tournament.id), primary=True)


def _standings(tournament: Tournament) -> Button:
    return Button("Standings", actions.ShowStandings(tournament.id))
