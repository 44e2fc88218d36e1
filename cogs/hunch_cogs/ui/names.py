"""What the reader calls each twist, difficulty, computer opponent and strategy."""

from hunch_cogs.ui.translation import pgettext

BOT = "Hunch"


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
    }.get(name, name)


def difficulty(name: str) -> str:
    return {
        "easy": pgettext("difficulty", "Easy"),
        "classic": pgettext("difficulty", "Classic"),
        "hard": pgettext("difficulty", "Hard"),
        "expert": pgettext("difficulty", "Expert"),
        "custom": pgettext("difficulty", "Custom"),
    }.get(name, name)


def strength(name: str) -> str:
    return {
        "easy": pgettext("opponent", "Easy"),
        "medium": pgettext("opponent", "Medium"),
        "hard": pgettext("opponent", "Hard"),
    }[name]


def strategy(name: str) -> str:
    return {
        "best": pgettext("strategy", "Best"),
        "median": pgettext("strategy", "Median"),
        "halving": pgettext("strategy", "Halving"),
        "likeliest": pgettext("strategy", "Likeliest"),
        "blind": pgettext("strategy", "Blind"),
    }[name]
