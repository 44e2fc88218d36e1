"""What is wrong with a set of rules or a record, in the command line's words."""

from hunch.engine import limits
from hunch.engine.kinds import KINDS
from hunch.engine.record import FORMATS, FalseRecord, Fault
from hunch.engine.twists import TWISTS

NO_MODEL = "the solver has no model of one of these twists"

_RECORDS = {
    Fault.FORMAT: f"it is not a record in the format {' or '.join(FORMATS)}",
    Fault.LACKS_A_FIELD: "it has no {field!r}",
    Fault.MALFORMED: "it is malformed: {cause}",
    Fault.COMMITMENT: "its seed and rules do not give its commitment",
    Fault.ILLEGAL_MOVE: "it has a move that the rules refuse",
    Fault.UNFINISHED: "its moves do not finish the game",
    Fault.REPLAY_DIFFERS: "the replay does not give its {field!r}",
}


def of_record(error: FalseRecord) -> str:
    return _RECORDS[error.fault].format(field=error.field[:40], cause=of_rules(error.__cause__))


def of_rules(error: BaseException | None) -> str:
    match error:
        case limits.NotWholeIn(setting, least, most):
            return f"{setting} must be a whole number from {least:,} to {most:,}"
        case limits.BadChance(setting, most):
            return f"{setting} must be from 0 to {most} ({most:.0%})"
        case limits.EmptyRange(low, high):
            return f"high ({high:,}) must be greater than low ({low:,})"
        case limits.UnknownTwist(name):
            return f"there is no twist {name[:40]!r}; choose from {', '.join(TWISTS)}"
        case limits.UnknownSetting(twist, setting, known):
            takes = f"it takes {' and '.join(known)}" if known else "it has none"
            return f"{twist} has no setting {setting[:40]!r}; {takes}"
        case limits.UnknownKind(name):
            return f"there is no kind {name[:40]!r}; choose from {', '.join(KINDS)}"
        case limits.FixedRange(kind):
            return f"{kind} takes no low or high"
        case limits.UnsuitedTwist(twist, kind):
            suited = " and ".join(name for name, each in TWISTS.items() if each.suits(KINDS[kind]))
            return f"{twist} does not work with {kind}, which takes only {suited}"
        case limits.NeedsHints(kind):
            return f"a race for {kind} needs hints"
        case limits.BadSureLies():
            return "sure lies need a chance of 0, and max_lies from 1 to the hints they fall within"
        case limits.NotASwitch(setting):
            return f"{setting} must be true or false"
        case limits.RepeatedTwist():
            return "each twist can be on only once"
        case limits.NotAlone():
            return "a trap or the mole takes no other twist"
        case limits.NoTimeLimit():
            return "a timer needs per_guess, per_game or both"
        case limits.NotAnObject(None):
            return "rules must be an object with low, high and attempts"
        case limits.NotAnObject(twist):
            return f"{twist} must be an object of settings"
        case limits.Lacking(settings):
            return f"rules lack {' and '.join(settings)}"
    return str(error)[:100]
