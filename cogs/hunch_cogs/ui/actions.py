"""What buttons and modals do. All their state is in the custom id, so they outlive a restart.

An action's name and arguments are a stored format: messages carry them for ever.
"""

from collections.abc import Callable
from typing import Any

from hunch.engine.board import Hint
from hunch.services.core.calendar import Period
from hunch.services.scores.leaderboards import Measure


class Action:
    def __init__(self, name: str, *readers: Callable[[str], Any]) -> None:
        self.name = name
        self._readers = readers

    def __call__(self, *arguments: int | str | None) -> str:
        return ":".join([self.name, *("" if a is None else str(a) for a in arguments)])

    def read(self, custom_id: str) -> list[Any]:
        texts = custom_id.split(":")[1:]
        return [read(t) if t else None for read, t in zip(self._readers, texts, strict=True)]


def action_name(custom_id: str) -> str:
    return custom_id.partition(":")[0]


PLAY = Action("play", str, int, int, str)  # difficulty, low, high, twist
TWIST_MENU = Action("twists", str, int, int)  # difficulty, low, high
OPEN_GUESS = Action("guess", int)
SUBMIT_GUESS = Action("guessed", int)
LEADERBOARD = Action("board", Measure, Period, int, int)  # ..., season, page
TAKE_HINT = Action("hint", int)
FOLLOW_HINT = Action("follow", int, int, int)  # game, rows on its board, guess
REVIEW = Action("review", int)
VERIFY = Action("verify", int)
REVERSE = Action("reverse", int, int, int)  # lies, low, high
ANSWER = Action("answer", int, int, Hint)  # game, turn, hint
STAKE = Action("stake", int, str, str, int, int, str)  # stake, fingerprint, then as PLAY
LADDER = Action("ladder")
CLIMB = Action("climb", int)  # the last game won
BANK = Action("bank", int)  # the last game won
HISTORY = Action("history", int)
BUY = Action("buy", int, int, int)  # role, price, days
PRIVACY = Action("privacy")
EXPORT = Action("export")
ASK_TO_ERASE = Action("erase?")
ERASE = Action("erase")
DAILY = Action("daily")
ACCEPT_DUEL = Action("accept", int)
DECLINE_DUEL = Action("decline", int)
RESUME_DUEL = Action("duel", int)
REMATCH = Action("rematch", int)
END_SEASON = Action("season", int, Measure, int, int)  # season, board, winners, role
JOIN = Action("join", int, int)  # tournament, the fee that was shown
LEAVE = Action("leave", int)
TOURNAMENT_PLAY = Action("round", int)
STANDINGS = Action("standings", int)
STANDINGS_PAGE = Action("places", int, int)
RESULTS_CSV = Action("csv", int)
