"""Why a request about a tournament was turned down, in words."""

from hunch.services.games.modes import tournament
from hunch.services.tournaments import refusals as r
from hunch.services.tournaments.splits import MAX_PRIZES
from hunch.services.tournaments.start_times import BadStart, StartFault, WhichStart
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.card import Button, Card
from hunch_cogs.ui.refusals import warning

_START_FAULTS = {
    StartFault.UNCLEAR: "“{}” is not a time that I can read.",
    StartFault.NO_TIME_OF_DAY: "“{}” has no time of day.",
    StartFault.AMBIGUOUS: "“{}” could mean more than one time.",
    StartFault.SKIPPED: "“{}” is skipped when the clocks change.",
    StartFault.WRONG_WEEKDAY: "The date in “{}” is not on that day of the week.",
    StartFault.UNSUPPORTED_REPEAT: "“{}” cannot be done: a tournament repeats daily or weekly.",
    StartFault.REPEATS_IN_OTHER_ZONE: "“{}” cannot be done: repeats follow the server's clocks.",
    StartFault.PAST: "“{}” is in the past.",
    StartFault.TOO_FAR: "“{}” is more than a year away.",
}

_ALL = Button("Tournaments", actions.ListTournaments(), primary=True)


def cause(error: Exception) -> str | Card | None:
    match error:
        case WhichStart(text):
            return _START_FAULTS[StartFault.AMBIGUOUS].format(words.plain(text, 100))
        case BadStart(text, fault):
            return (
                f"{_START_FAULTS[fault].format(words.plain(text, 100))} Try `in 2 hours`,"
                " `friday 19:00` or `2030-01-31 18:30`, in the server's time zone."
            )
        case r.NoSuchTournament(name) if name:
            return (
                f"No tournament called “{words.plain(name, 40)}” is at a stage for that."
                " `/tournament list` shows them all."
            )
        case r.NoSuchTournament():
            return warning("No tournament is at a stage for that.", _ALL)
        case r.WhichTournament(names):
            return f"Say which, with `name`: {words.either(words.plain(n, 40) for n in names)}."
        case r.NameTaken(name):
            return f"There is already a tournament called “{words.plain(name, 40)}”."
        case r.NotForThisFormat(option, format_):
            return f"`{option}` does not apply to the {format_} format."
        case r.SkillNeedsArena():
            return (
                "Only an arena can be ranked by skill, so nothing changed."
                " Use `format:arena`, or leave `scoring` out."
            )
        case r.FixedByNow(option):
            return f"`{option}` can no longer change: players have entered on those terms."
        case r.BadSplit():
            return (
                f"A split is up to {MAX_PRIZES} whole percentages, largest first, that add up to"
                " 100, such as `50 30 20`."
            )
        case r.SignUpClosed():
            return "That tournament has started, and takes no more players."
        case r.FieldFull(limit):
            return f"That tournament is full, at {limit:,} players."
        case r.NotEntered():
            return warning("That needs a place in the tournament. Open it to join.", _ALL)
        case r.OutAlready():
            return warning("You are out of that tournament. Open it to follow the rest.", _ALL)
        case r.KeptOut():
            return "You cannot enter this one: you were disqualified, or ruled on it as its host."
        case r.TooFewToStart():
            return "A tournament needs at least two players to start."
        case tournament.Paused():
            return "The tournament is paused, and so is your clock."
        case r.HostIsPlaying():
            return "You have entered this tournament, so only another host can do that."
        case r.TooManyTournaments(limit):
            return f"There can be at most {limit:,} tournaments at a time. Remove one first."
        case r.BadName(most):
            return f"A tournament's name has 1 to {most} characters."
    return None
