"""What the reader calls each twist, difficulty and computer opponent."""

from hunch_cogs.ui.translation import pgettext


def twist(name: str) -> str:
    return {
        "liar": pgettext("twist", "Liar"),
        "chaos": pgettext("twist", "Chaos"),
        "drift": pgettext("twist", "Drift"),
        "shift": pgettext("twist", "Shift"),
        "timer": pgettext("twist", "Timer"),
        "adaptive": pgettext("twist", "Adaptive"),
        "mole": pgettext("twist", "Mole"),
        "trap": pgettext("twist", "Trap"),
    }[name]


def difficulty(name: str) -> str:
    return {
        "easy": pgettext("difficulty", "Easy"),
        "classic": pgettext("difficulty", "Classic"),
        "hard": pgettext("difficulty", "Hard"),
        "expert": pgettext("difficulty", "Expert"),
        "custom": pgettext("difficulty", "Custom"),
    }[name]


def strength(name: str) -> str:
    return {
        "easy": pgettext("opponent", "Easy"),
        "medium": pgettext("opponent", "Medium"),
        "hard": pgettext("opponent", "Hard"),
    }[name]
