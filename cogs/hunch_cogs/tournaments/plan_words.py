"""Put a tournament's terms and times into words that several cards share."""

from hunch.services.core.types import WAITING, Format, Phase, Tournament
from hunch.services.tournaments import planning
from hunch.services.tournaments.running import REMINDER_SECONDS
from hunch.services.tournaments.standings import Summary
from hunch_cogs.tournaments import team_words
from hunch_cogs.tournaments.standings_cards import (
    fee_limit,
)
from hunch_cogs.ui import words
from hunch_cogs.ui.game import twists
from hunch_cogs.ui.game.wording import secrets_of
from hunch_cogs.ui.translation import Message, _, ngettext, pgettext

_FORMATS = {
    Format.ARENA: Message(
        "**Arena:** everyone plays each round, and fewer attempts earn more points."
    ),
    Format.OPEN: Message(
        "**Open event:** play its boards whenever you like. Fewer attempts earn more points."
    ),
    Format.SWISS: Message("**Swiss:** a duel each round against someone on a similar score."),
    Format.KNOCKOUT: Message("**Knockout:** win your duel to go through."),
}
_SKILL_FORMATS = {
    Format.ARENA: Message(
        "**Skill arena:** everyone plays each round. The best-chosen guesses win, not the luckiest."
    ),
    Format.OPEN: Message(
        "**Open event:** play its boards whenever you like. The best-chosen guesses win, not the"
        " luckiest."
    ),
}

_CALLED_OFF = {
    Phase.CANCELLED: Message("It was cancelled."),
    Phase.TOO_FEW: Message("It was called off, because too few people played."),
    Phase.MISSED: Message("It was called off, because I was away when it should have started."),
}


def format_name(format_: Format) -> str:
    return {
        Format.ARENA: pgettext("tournament format", "Arena"),
        Format.SWISS: pgettext("tournament format", "Swiss"),
        Format.KNOCKOUT: pgettext("tournament format", "Knockout"),
        Format.OPEN: pgettext("tournament format", "Open"),
    }[format_]


def timing(summary: Summary) -> str:
    tournament, plan = summary.tournament, summary.tournament.plan
    if tournament.phase is Phase.FINISHED:
        return _("Finished. It was played on {date}.", date=f"<t:{tournament.started_at}:d>")
    if tournament.paused_at is not None:
        return _("Paused")
    if tournament.phase in _CALLED_OFF:
        return _CALLED_OFF[tournament.phase]()
    if plan.is_open and summary.round_ends:
        return _("Open until {when}", when=words.on_date(summary.round_ends))
    if tournament.phase not in WAITING:
        return _("Under way")
    when = f"<t:{plan.start}:F> ({words.relative(plan.start)})"
    if plan.every_days == 1:
        return _("Starts {when}, then daily", when=when)
    if plan.every_days == 7:
        return _("Starts {when}, then weekly", when=when)
    return _("Starts {when}", when=when)


def how_to_play(tournament: Tournament) -> str:
    if tournament.plan.is_open:
        return _(
            "While it is open, players press **Play** on its card in {channel}.",
            channel=f"<#{tournament.plan.channel}>",
        )
    return _(
        "Each round gets a card in {channel}. Players press **Play** on it.",
        channel=f"<#{tournament.plan.channel}>",
    )


def terms(summary: Summary) -> str:
    plan, rules, currency = summary.tournament.plan, summary.rules, summary.currency
    return words.lines(
        (_SKILL_FORMATS if plan.by_skill else _FORMATS)[plan.format](),
        words.small(
            words.dotted(secrets_of(rules), twists.summary(rules), _length(summary.tournament))
        ),
        _("Everyone gets the same boards, so keep the answers to yourself.")
        if plan.same_boards
        else None,
        words.small(_("When it ends, the server's admins can export every guess and its grade."))
        if plan.same_boards
        else None,
        twists.left_out(planning.left_out(plan)),
        team_words.line_up(summary.tournament),
        words.small(team_words.rule(summary.tournament)),
        _("**Fee:** {fee}", fee=words.money(plan.fee, currency)) if plan.fee else None,
        _pool(summary) if plan.fee or plan.budget else None,
        words.small(fee_limit(summary)) if plan.fee else None,
        _("**Champion's role:** {role}", role=f"<@&{plan.champion_role}>")
        if plan.champion_role
        else None,
        _("Only for {role}", role=f"<@&{plan.entry_role}>") if plan.entry_role else None,
        _("Check-in opens {time} before the start.", time=lead_time()) if plan.check_in else None,
    )


def _pool(summary: Summary) -> str:
    plan, pool = summary.tournament.plan, words.money(summary.pool, summary.currency)
    if plan.teams:
        return _("**Pool:** {pool}, shared by all who play for the winning team", pool=pool)
    # Translators: the split is the percentage for each place, such as 50/30/20.
    return _("**Pool:** {pool}, split {split}", pool=pool, split="/".join(map(str, plan.split)))


def _length(tournament: Tournament) -> str:
    plan, time = tournament.plan, words.seconds(60 * tournament.plan.minutes)
    if plan.is_open:
        return words.dotted(
            _("a new twist each board") if plan.escalate else None,
            ngettext("{n} board", "{n} boards", plan.boards),
            None if tournament.round else _("open for {time}", time=time),
        )
    return words.dotted(
        _("a new twist each round") if plan.escalate else None,
        ngettext("{n} round", "{n} rounds", plan.rounds) if plan.rounds else None,
        _("best of {n}", n=plan.best_of) if plan.best_of > 1 else None,
        _("{time} a game", time=time),
    )


def player_count(count: int) -> str:
    return ngettext("{n} player", "{n} players", count)


def lead_time() -> str:
    return words.seconds(REMINDER_SECONDS)
