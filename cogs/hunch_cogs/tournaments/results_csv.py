"""Write a tournament's results as a CSV file, in which no name can run as a formula."""

import csv
import io
import re

from hunch.services.core.types import Format
from hunch.services.tournaments.formats import mean_accuracy
from hunch.services.tournaments.standings import Standings
from hunch_cogs.tournaments.standings_cards import title
from hunch_cogs.ui.card import Attachment, Card, card
from hunch_cogs.ui.translation import _

_FORMULA_SIGNS = "=+-@\uff1d\uff0b\uff0d\uff20"
"""The last four are the full-width forms, which spreadsheets in East Asian languages accept."""
_FORMULA_AFTER_A_SEPARATOR = re.compile(rf"(?<=[\W_])(?=[{re.escape(_FORMULA_SIGNS)}])")


def csv_card(table: Standings) -> Card:
    tournament, text = table.summary.tournament, io.StringIO()
    swiss = tournament.plan.format is Format.SWISS
    sheet = csv.writer(text)
    head = ["place", "name", "points", "buchholz", "accuracy", "games", "prize", "exit"]
    by_skill = tournament.plan.by_skill
    sheet.writerow([*head, "skill", "ranked_by"] if by_skill else head)
    for row in table.rows:
        e, buchholz = row.entrant, row.merits[1] if swiss else None
        figures = (e.points, buchholz, mean_accuracy(e), e.games, e.prize)
        skill = (row.merits[0], "skill") if by_skill else ()
        sheet.writerow([row.place, _as_text(e.name), *figures, e.exit, *skill])
    # With a byte-order mark, spreadsheets read names in any script.
    file = Attachment(
        f"tournament-{tournament.id}.csv", text.getvalue().encode("utf-8-sig"), _("Results")
    )
    return card(f"### {title(tournament)}", file)


def _as_text(name: str) -> str:
    """Put an apostrophe wherever a spreadsheet could see the start of a formula or a number.

    Quotation marks are not enough. A spreadsheet that splits on another separator, such as `;`,
    ignores them in the middle of a line, and so can start a cell inside the name.
    """
    name = _FORMULA_AFTER_A_SEPARATOR.sub("'", name)
    return name if not name or name[0].isalpha() else f"'{name}"
