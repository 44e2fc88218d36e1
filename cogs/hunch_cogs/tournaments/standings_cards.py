"""A tournament's table: paged, pictured, or as a spreadsheet."""

import csv
import io
from functools import partial

from hunch.services.core.types import Exit, Format, Phase, Tournament
from hunch.services.tournaments.formats import mean_accuracy
from hunch.services.tournaments.standings import BracketPair, Placing, Standings
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.card import Attachment, Button, Card, Tone, card, page_buttons

PAGE_SIZE = 10

_EXITS = {Exit.KNOCKED_OUT.value: "out"}
_TIE_BREAKS = {
    Format.ARENA: "By points; accuracy, in brackets, breaks ties.",
    Format.SWISS: "By points (2 a win, 1 a draw); opponents' points (Buchholz) and accuracy, in"
    " brackets, break ties.",
    Format.KNOCKOUT: "By rounds won.",
}


def title(tournament: Tournament) -> str:
    return words.plain(tournament.plan.name, 40)


def row_line(table: Standings, row: Placing) -> str:
    entrant, over = row.entrant, table.summary.tournament.phase is Phase.FINISHED
    all_but_one_are_out = over and entrant.exit == Exit.KNOCKED_OUT
    return words.dotted(
        f"`{row.place or '–'}` {_name(row)}",
        _score(table, row, bold=True) if table.summary.tournament.round else None,
        f"{table.summary.currency.emoji}\N{NO-BREAK SPACE}{entrant.prize:,}"
        if entrant.prize
        else None,
        None if all_but_one_are_out else _EXITS.get(entrant.exit or "", entrant.exit),
    )


def pictured_rows(table: Standings) -> list[tuple[int, str, str]]:
    if table.summary.tournament.phase is not Phase.FINISHED:
        return []
    top = table.rows[:PAGE_SIZE]
    return [
        (r.place, r.entrant.name or words.FORMER_PLAYER, _score(table, r)) for r in top if r.place
    ]


def pictured_bracket(table: Standings) -> list[list[BracketPair]]:
    def named(side: str | None) -> str | None:
        return words.FORMER_PLAYER if side == "" else side

    return [[(named(a), named(b), won) for a, b, won in matches] for matches in table.bracket]


def page_card(table: Standings, number: int, reader: int, picture: bytes | None) -> Card:
    tournament = table.summary.tournament
    number = max(1, min(number, -(-len(table.rows) // PAGE_SIZE)))
    rows = table.rows[(number - 1) * PAGE_SIZE : number * PAGE_SIZE]
    own = next((row for row in table.rows if row.entrant.player == reader), None)
    progress = (
        f"round {tournament.round} of {tournament.rounds}" if tournament.round else "entrants"
    )
    turn = partial(actions.StandingsPage, tournament.id)
    return card(
        f"## {title(tournament)}: {'final' if tournament.phase is Phase.FINISHED else progress}",
        _attached(picture),
        words.lines(*(row_line(table, row) for row in rows)) or "Nobody has joined yet.",
        f"You: {row_line(table, own)}" if own else None,
        [
            *page_buttons(turn, number, has_next=number * PAGE_SIZE < len(table.rows)),
            Button("CSV", actions.ResultsCsv(tournament.id)),
        ],
        words.small(_TIE_BREAKS[tournament.plan.format]),
    )


def final_card(table: Standings, picture: bytes | None) -> Card:
    tournament = table.summary.tournament
    first = table.champions
    news = (
        f"{_name(first[0])} wins"
        if len(first) == 1
        else "A shared win in"
        if first
        else "No champion in"
    )
    shown = [
        row
        for n, row in enumerate(table.rows[:PAGE_SIZE])
        if not picture or n < 3 or row.entrant.prize
    ]
    return card(
        f"## 🏆 {news} {title(tournament)}",
        _attached(picture),
        words.lines(*(row_line(table, row) for row in shown)),
        [Button("Standings", actions.ShowStandings(tournament.id), primary=True)],
        words.small(_TIE_BREAKS[tournament.plan.format]),
        tone=Tone.GOOD,
    )


def csv_card(table: Standings) -> Card:
    tournament, text = table.summary.tournament, io.StringIO()
    swiss = tournament.plan.format is Format.SWISS
    sheet = csv.writer(text)
    sheet.writerow(["place", "name", "points", "buchholz", "accuracy", "games", "prize", "exit"])
    for row in table.rows:
        e, buchholz = row.entrant, row.merits[1] if swiss else None
        figures = (e.points, buchholz, mean_accuracy(e), e.games, e.prize)
        sheet.writerow([row.place, _as_text(e.name), *figures, e.exit])
    # With a byte-order mark, spreadsheets read names in any script.
    file = Attachment(
        f"tournament-{tournament.id}.csv", text.getvalue().encode("utf-8-sig"), "Results"
    )
    return card(f"### {title(tournament)}", file)


def _as_text(name: str) -> str:
    """A spreadsheet runs a cell as a formula, or reads it as a number, by how it starts."""
    return name if not name or name[0].isalpha() else f"'{name}"


def _attached(picture: bytes | None) -> Attachment | None:
    return Attachment("standings.png", picture, "The bracket or table") if picture else None


def _name(row: Placing) -> str:
    return words.plain(row.entrant.name) or words.FORMER_PLAYER


def _score(table: Standings, row: Placing, *, bold: bool = False) -> str:
    mark = "**" if bold else ""
    if table.summary.tournament.plan.format is Format.KNOCKOUT:
        return mark + words.count(row.entrant.points, "win") + mark
    points, *tie_breaks = row.merits
    return f"{mark}{points:,}{mark} ({', '.join(f'{value:g}' for value in tie_breaks)})"
