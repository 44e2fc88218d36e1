"""Write a tournament's results and guesses as CSV files, in which no name can run as a formula."""

import csv
import io
import re
from collections.abc import Iterator, Sequence

from hunch.engine.game import Game
from hunch.services.core.types import Format
from hunch.services.tournaments.formats import mean_accuracy
from hunch.services.tournaments.guess_export import Part
from hunch.services.tournaments.standings import Standings
from hunch.solver.grades import Review
from hunch_cogs.tournaments.actions import ExportGuesses
from hunch_cogs.tournaments.standings_cards import title
from hunch_cogs.tournaments.team_words import team_of
from hunch_cogs.ui import words
from hunch_cogs.ui.card import Attachment, Button, Card, card
from hunch_cogs.ui.translation import _

_FORMULA_SIGNS = "=+-@\uff1d\uff0b\uff0d\uff20"
"""The last four are the full-width forms, which spreadsheets in East Asian languages accept."""
_FORMULA_AFTER_A_SEPARATOR = re.compile(rf"(?<=[\W_])(?=[{re.escape(_FORMULA_SIGNS)}])")


def csv_card(table: Standings) -> Card:
    tournament = table.summary.tournament
    swiss = tournament.plan.format is Format.SWISS
    head = ["place", "name", "points", "buchholz", "accuracy", "games", "prize", "exit"]
    by_skill = tournament.plan.by_skill
    head += ["skill", "ranked_by"] if by_skill else []
    head += ["team", "team_place", "team_score", "counts"] if table.teams else []
    lines: list[Sequence[object]] = [head]
    for row in table.rows:
        e, buchholz = row.entrant, row.merits[1] if swiss else None
        figures = (e.points, buchholz, mean_accuracy(e), e.games, e.prize)
        skill = (row.merits[0], "skill") if by_skill else ()
        own = team_of(table, row)
        team = (_as_text(own.team.name), own.place, own.score, e.seat in own.counted) if own else ()
        lines.append([row.place, _as_text(e.name), *figures, e.exit, *skill, *team])
    return card(f"### {title(tournament)}", _file(f"tournament-{tournament.id}", lines))


def guesses_card(part: Part, reviews: list[Review | None]) -> Card:
    """Write a line for each guess. The column `entrant` tells apart two players of one name."""
    tournament = part.tournament
    lines: list[Sequence[object]] = [
        ["entrant", "name", "board", "game", "attempt", "guess", "answer", "grade", "score", "best"]
    ]
    for played, review in zip(part.boards, reviews, strict=True):
        who = (played.entrant.seat, _as_text(played.entrant.name), played.board, played.game_id)
        lines += ([*who, *attempt] for attempt in _attempts(played.game, review))
    following = ExportGuesses(tournament.id, part.number + 1)
    return card(
        words.lines(
            f"### {title(tournament)}",
            _("Each line is one guess, with its grade and the solver's own choice."),
            _("This is part {part} of {parts}.", part=part.number, parts=part.count)
            if part.count > 1
            else None,
        ),
        _file(f"tournament-{tournament.id}-guesses-{part.number}", lines),
        [Button(_("Next part"), following, primary=True)] if part.number < part.count else None,
    )


def _attempts(game: Game, review: Review | None) -> Iterator[Sequence[object]]:
    def written(guess: int | None) -> object:
        value = None if guess is None else game.rules.kind.to_json(guess)
        return _as_text(value) if isinstance(value, str) else value  # A code keeps a leading 0.

    for at, row in enumerate(game.board.rows):
        graded = review.grades[at] if review else None
        grade = (graded.grade, round(graded.score, 1), written(graded.best)) if graded else ()
        yield at + 1, written(row.guess), row.hint and row.hint.value, *grade


def _file(name: str, lines: list[Sequence[object]]) -> Attachment:
    text = io.StringIO()
    csv.writer(text).writerows(lines)
    # With a byte-order mark, spreadsheets read names in any script.
    return Attachment(f"{name}.csv", text.getvalue().encode("utf-8-sig"), _("Results"))


def _as_text(name: str) -> str:
    """Put an apostrophe wherever a spreadsheet could see the start of a formula or a number.

    Quotation marks are not enough. A spreadsheet that splits on another separator, such as `;`,
    ignores them in the middle of a line, and so can start a cell inside the name.
    """
    name = _FORMULA_AFTER_A_SEPARATOR.sub("'", name)
    return name if not name or name[0].isalpha() else f"'{name}"
