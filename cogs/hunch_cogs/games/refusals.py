"""Why a result was not shared, in words."""

from hunch.services.games.sharing import AlreadyPosted, StillSecret


def cause(error: Exception) -> str | None:
    match error:
        case StillSecret():
            return "Someone is still looking for that number. Share it once they have finished."
        case AlreadyPosted():
            return "That result has been posted already. Each game gets one post."
    return None
