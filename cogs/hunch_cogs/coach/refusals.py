"""Why a request about coaching was turned down, in words."""

from hunch.services.coach import refusals as r


def cause(error: Exception) -> str | None:
    match error:
        case r.NoHintsHere():
            return "Hints are only for free solo games. `/review` is open once this one is over."
        case r.NoFinishedGame():
            return "You have not finished a game yet. Start one with `/play`."
        case r.StillOpen(game):
            return f"Game {game} is still being played, so its seed is still a secret."
        case r.ReverseOver():
            return "That game is over. Start another with `/reverse`."
    return None
