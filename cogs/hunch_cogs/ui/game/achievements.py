"""What each achievement is called, and how it is earned."""

from hunch.services.games.modes.daily import REGULAR_DAYS
from hunch.services.scores.achievements import PERFECT_GUESSES, Achievement
from hunch_cogs.ui import words

ACHIEVEMENTS = {
    Achievement.FIRST_FIND: ("First find", "win a game"),
    Achievement.LIE_CATCHER: ("Lie catcher", "win despite a lie"),
    Achievement.POLYGRAPH: ("Polygraph", "win despite three lies"),
    Achievement.MOVING_TARGET: ("Moving target", "win after two drifts"),
    Achievement.CHAOS_TAMER: ("Chaos tamer", "win after a rule changed"),
    Achievement.NEEDLE: ("Needle", "find one in a million"),
    Achievement.JUGGLER: ("Juggler", "win under four twists"),
    Achievement.PERFECT: ("Perfect", f"score 100 over {PERFECT_GUESSES} guesses"),
    Achievement.ON_A_ROLL: ("On a roll", "win ten in a row"),
    Achievement.REGULAR: ("Regular", f"solve {REGULAR_DAYS} dailies in a row"),
    Achievement.SUMMIT: ("Summit", "top the ladder"),
    Achievement.GIANT_KILLER: ("Giant killer", "beat the hard bot"),
}


def earned_line(names: list[str]) -> str:
    return words.dotted(*(f"🏅 {ACHIEVEMENTS[Achievement(name)][0]}" for name in names))
