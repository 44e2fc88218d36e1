"""Draw a tournament's standings, as pages of text and as a picture."""

from collections.abc import Awaitable, Callable
from functools import partial

from hunch.charts.labels import Picture
from hunch.services.core import charts
from hunch.services.core.backend import Busy
from hunch.services.core.refusals import StillThinking
from hunch.services.core.types import LIVE, Exit, Format, Phase, Tournament
from hunch.services.tournaments.standings import (
    PAGE_SIZE,
    BracketPair,
    Page,
    Placing,
    Standings,
    Summary,
    never_played,
)
from hunch_cogs.tournaments import actions, team_words
from hunch_cogs.ui import words
from hunch_cogs.ui.card import Attachment, Button, Card, Tone, card, page_buttons
from hunch_cogs.ui.chart_labels import key_line, labels, worded
from hunch_cogs.ui.translation import Message, _, number, pgettext

_EXITS = {
    # Translators: beside a player who has been knocked out of a tournament.
    Exit.KNOCKED_OUT: Message("out"),
    Exit.DROPPED: Message("dropped for missing two rounds"),
    # Translators: beside a player who has withdrawn from a tournament.
    Exit.LEFT: Message("left"),
    Exit.DISQUALIFIED: Message("disqualified"),
    Exit.PASSED_OVER: Message("unranked, so no title or prize"),
}
_BY_POINTS = Message("By points. If those are level, the more accurate player is ahead.")
_TIE_BREAKS = {
    Format.ARENA: _BY_POINTS,
    Format.OPEN: _BY_POINTS,
    Format.SWISS: Message(
        "A win is 2 points and a draw 1. If points are level, whoever met the stronger opponents"
        " is ahead, and then the more accurate player."
    ),
    Format.KNOCKOUT: Message("By how far each player got."),
}
_BY_SKILL = {
    Format.ARENA: Message(
        "By skill: every guess scores up to 100 for how well it was chosen, hit or miss, and this"
        " is the average. Attempts lost by quitting, running out of time or missing a round"
        " score 0."
    ),
    Format.OPEN: Message(
        "By skill: every guess scores up to 100 for how well it was chosen, hit or miss, and this"
        " is the average. Boards that are not played yet count as 0, so play them all."
    ),
}


def title(tournament: Tournament) -> str:
    return words.plain(tournament.plan.name, 40)


def heading(tournament: Tournament) -> str:
    name = title(tournament)
    if tournament.phase is Phase.FINISHED:
        # Translators: over a tournament's final table.
        return _("{name}: final", name=name)
    if tournament.phase not in LIVE:
        return _("{name}: called off", name=name)
    if not tournament.round:
        return _("{name}: entrants", name=name)
    if tournament.plan.is_open:
        return _("{name}: so far", name=name)
    if tournament.paused_at is not None:
        return _("{name}: paused in round {round}", name=name, round=tournament.round)
    return _(
        "{name}: round {round} of {rounds}",
        name=name,
        round=tournament.round,
        rounds=tournament.rounds,
    )


def standings_button(tournament: int, *, primary: bool = False) -> Button:
    return Button(_("Standings"), actions.ShowStandings(tournament), primary=primary)


def who_won(table: Standings) -> str:
    name, teams = title(table.summary.tournament), [t.team for t in table.teams if t.place == 1]
    first = teams if table.teams else table.champions
    if len(teams) == 1:
        return _("Team {team} wins {name}", team=team_words.name(teams[0]), name=name)
    if len(first) == 1:
        return _("{player} wins {name}", player=_name(table.champions[0]), name=name)
    return (
        _("A shared win in {name}", name=name) if first else _("No champion in {name}", name=name)
    )


def fee_limit(summary: Summary) -> str:
    # Translators: the limit is a number of coins.
    return _("Nobody wins more than {limit} a day from others' fees.", limit=summary.pay_limit)


def row_line(table: Standings, row: Placing) -> str:
    entrant, tournament = row.entrant, table.summary.tournament
    over, prize = tournament.phase is Phase.FINISHED, entrant.prize
    exit_ = Exit(entrant.exit) if entrant.exit else None
    if over and never_played(entrant) and exit_ not in (Exit.LEFT, Exit.DISQUALIFIED):
        return words.dotted(f"`–` {_name(row)}", _("did not play, so no place or prize"))
    unsaid = over and exit_ is Exit.KNOCKED_OUT
    line = words.dotted(
        f"`{row.place or '–'}` {_name(row)}",
        f"**{_score(table, row)}**" if tournament.round else None,
        _("{played}/{boards} boards", played=entrant.games, boards=tournament.plan.boards)
        if tournament.plan.is_open and tournament.round and entrant.games < tournament.plan.boards
        else None,
        f"{table.summary.currency.emoji}\N{NO-BREAK SPACE}{number(prize)}" if prize else None,
        None if exit_ is None or unsaid else _EXITS[exit_](),
    )
    return words.lines(line, words.small(team_words.nearness(table, row) or _tie_break(table, row)))


def pictured_rows(table: Standings) -> list[tuple[int, str, str]]:
    if (tournament := table.summary.tournament).phase is not Phase.FINISHED:
        return []
    if table.teams:
        placed = (row for row in table.teams if row.place)
        return [(r.place or 0, r.team.name, team_words.score(tournament, r.score)) for r in placed]
    top = table.rows[:PAGE_SIZE]
    return [
        (r.place, r.entrant.name or words.former_player(), _score(table, r)) for r in top if r.place
    ]


def pictured_bracket(table: Standings) -> list[list[BracketPair]]:
    def named(side: str | None) -> str | None:
        return words.former_player() if side == "" else side

    return [[(named(a), named(b), won) for a, b, won in matches] for matches in table.bracket]


def page_card(page: Page, picture: Picture | None) -> Card:
    table, rows, own = page.table, page.rows, page.own
    tournament, has_next = table.summary.tournament, page.number * PAGE_SIZE < table.summary.entered
    turn = partial(actions.StandingsPage, tournament.id)
    return card(
        f"## {heading(tournament)}",
        _attached(picture),
        key_line(picture),
        team_words.table_lines(table),
        words.lines(*(row_line(table, row) for row in rows)) or _("Nobody has joined yet."),
        # Translators: the reader's own line of the table.
        _("You: {line}", line=row_line(table, own)) if own else None,
        [
            *page_buttons(turn, page.number, has_next=has_next),
            Button(_("CSV"), actions.ResultsCsv(tournament.id)),
        ],
        words.small(team_words.rule(tournament), _ranked_by(tournament), _prizes_cut(table)),
    )


def final_card(table: Standings, picture: Picture | None) -> Card:
    tournament = table.summary.tournament
    shown = [
        row
        for n, row in enumerate((table.winners if table.teams else table.rows)[:PAGE_SIZE])
        if not picture or n < 3 or row.entrant.prize
    ]
    return card(
        f"## 🏆 {who_won(table)}",
        _("The result has changed, because an admin disqualified a player.")
        if tournament.overturned
        else None,
        _attached(picture),
        key_line(picture),
        team_words.table_lines(table),
        words.lines(*(row_line(table, row) for row in shown)),
        [standings_button(tournament.id, primary=True)],
        words.small(team_words.rule(tournament), _ranked_by(tournament), _prizes_cut(table)),
        tone=Tone.GOOD,
    )


def _ranked_by(tournament: Tournament) -> str:
    return (_BY_SKILL if tournament.plan.by_skill else _TIE_BREAKS)[tournament.plan.format]()


def _attached(picture: Picture | None) -> Attachment | None:
    return Attachment("standings.png", picture.png, _("The bracket or table")) if picture else None


def _name(row: Placing) -> str:
    return words.name_or_former(row.entrant.name)


def _score(table: Standings, row: Placing) -> str:
    tournament, points = table.summary.tournament, row.entrant.points
    if tournament.plan.format is not Format.KNOCKOUT:
        return team_words.score(tournament, row.merits[0])
    crowned = tournament.phase is Phase.FINISHED and row in table.champions
    if crowned or (points >= tournament.rounds and row.place and not row.entrant.exit):
        return _("champion")
    if points + 1 >= tournament.rounds:
        return pgettext("how far a player got", "final")
    return pgettext("how far a player got", "round {round}", round=points + 1)


def _tie_break(table: Standings, row: Placing) -> str | None:
    """Describe the tie-break of a player who is level on points with another."""
    level = (e for e in table.rows if e.place and e.merits[0] == row.merits[0] and e != row)
    if not (row.place and row.entrant.games and any(level)):
        return None
    if len(row.merits) == 1:
        return None
    accuracy = words.decimal(row.merits[-1], fixed=False)
    if len(row.merits) == 2:
        return _("Accuracy {accuracy}", accuracy=accuracy)
    return _(
        "Opponents' points {points} · accuracy {accuracy}",
        points=int(row.merits[1]),
        accuracy=accuracy,
    )


def _prizes_cut(table: Standings) -> str | None:
    summary = table.summary
    if summary.tournament.phase is not Phase.FINISHED:
        return None
    if sum(row.entrant.prize for row in table.rows) >= summary.pool:
        return None
    if any(row.entrant.exit == Exit.DISQUALIFIED for row in table.rows):
        return fee_limit(summary)  # Nobody gets what is cut from a passed-on prize.
    back = _("What was over went back to those who finished, up to their own fee.")
    return f"{fee_limit(summary)} {back}"


async def picture_of(
    found: Standings, compute: Callable[..., Awaitable[Picture | None]]
) -> Picture | None:
    """Draw the table or bracket. Return None if it is empty or the workers are busy."""
    rows = worded(lambda: pictured_rows(found))
    if not (rows.own or found.bracket):
        return None
    try:
        return await compute(
            charts.tournament_picture,
            found.summary.tournament.plan.name,
            rows,
            pictured_bracket(found),
            worded(labels),
        )
    except (Busy, StillThinking):
        return None
