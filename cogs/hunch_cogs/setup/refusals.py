"""Why a press on the set-up panel was turned down, in words."""

from hunch.services.setup import refusals as r


def cause(error: Exception) -> str | None:
    match error:
        case r.ChannelGone():
            return "That channel has been deleted, so nothing changed. Pick another channel."
        case r.CupUnderWay():
            return (
                "The weekly cup is being played right now, so nothing changed."
                " Change the style or the time zone when it is over."
            )
        case r.TimeHasPassed(at):
            return f"<t:{at}:f> has already passed, so nothing changed. Pick a later day or time."
    return None
