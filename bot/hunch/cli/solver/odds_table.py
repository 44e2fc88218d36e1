"""Strategies side by side, as `hunch odds` and `hunch simulate` print them."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hunch.solver.trials import StrategyOdds


def side_by_side(
    results: Mapping[str, "StrategyOdds"], more: Mapping[str, Sequence[str]] | None = None
) -> str:
    """Lay out a table with one column for each strategy. `more` adds labelled rows."""
    found = list(results.values())
    rows = {
        "": list(results),
        "wins": [f"{odds.win:.2%}" for odds in found],
        "95% interval": [
            "exact" if odds.exact else "{:.1%}-{:.1%}".format(*odds.interval) for odds in found
        ],
        "games played": ["-" if odds.exact else f"{odds.games:,}" for odds in found],
        "attempts a win": [f"{o.mean_attempts:.3f}" if o.mean_attempts else "-" for o in found],
        **(more or {}),
    }
    totals = zip(*(accumulate(odds.by_attempt) for odds in found), strict=True)
    for attempt, won in enumerate(totals, 1):
        rows[f"won by attempt {attempt}"] = [f"{chance:.2%}" for chance in won]
    label_width = max(map(len, rows))
    width = 2 + max(len(cell) for cells in rows.values() for cell in cells)
    return "\n".join(
        label.ljust(label_width) + "".join(cell.rjust(width) for cell in cells)
        for label, cells in rows.items()
    )


def ceiling_line(ceiling: float | None) -> str:
    if ceiling is None:
        return "No ceiling is proved for these twists."
    return f"Ceiling: no strategy wins more than {ceiling:.2%} of games."
