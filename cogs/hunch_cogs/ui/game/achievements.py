"""What each achievement is called, and how it is earned."""

from hunch.services.scores.achievements import PERFECT_GUESSES, Achievement
from hunch_cogs.ui import words
from hunch_cogs.ui.translation import _, pgettext


def achievements() -> dict[Achievement, tuple[str, str]]:
    return {
        Achievement.FIRST_FIND: (pgettext("achievement", "First find"), _("win a game")),
        Achievement.LIE_CATCHER: (pgettext("achievement", "Lie catcher"), _("win despite a lie")),
        Achievement.POLYGRAPH: (pgettext("achievement", "Polygraph"), _("win despite three lies")),
        Achievement.MOVING_TARGET: (
            pgettext("achievement", "Moving target"),
            _("win after two drifts"),
        ),
        Achievement.CHAOS_TAMER: (
            pgettext("achievement", "Chaos tamer"),
            _("win after a rule changed"),
        ),
        Achievement.NEEDLE: (pgettext("achievement", "Needle"), _("find one in a million")),
        Achievement.JUGGLER: (pgettext("achievement", "Juggler"), _("win under four twists")),
        Achievement.PERFECT: (
            pgettext("achievement", "Perfect"),
            _("score 100 over {guesses} guesses", guesses=PERFECT_GUESSES),
        ),
        Achievement.ON_A_ROLL: (pgettext("achievement", "On a roll"), _("win ten in a row")),
        Achievement.REGULAR: (
            pgettext("achievement", "Regular"),
            _("solve every daily of one week"),
        ),
        Achievement.SUMMIT: (pgettext("achievement", "Summit"), _("top the ladder")),
        Achievement.GIANT_KILLER: (pgettext("achievement", "Giant killer"), _("beat the hard bot")),
    }


def earned_line(names: list[str]) -> str:
    described = achievements() if names else {}
    return words.dotted(*(f"🏅 {described[Achievement(name)][0]}" for name in names))
