"""What the reader calls each twist, difficulty, computer opponent and strategy."""

from collections.abc import Callable

from hunch_cogs.ui.translation import pgettext

BOT = "Hunch"

_TWISTS: dict[str, Callable[[], str]] = {
    "liar": lambda: pgettext("twist", "Liar"),
    "chaos": lambda: pgettext("twist", "Chaos"),
    "drift": lambda: pgettext("twist", "Drift"),
    "shift": lambda: pgettext("twist", "Shift"),
    "timer": lambda: pgettext("twist", "Timer"),
    "adaptive": lambda: pgettext("twist", "Adaptive"),
    "mole": lambda: pgettext("twist", "Mole"),
    "trap": lambda: pgettext("twist", "Trap"),
}
_DIFFICULTIES: dict[str, Callable[[], str]] = {
    "easy": lambda: pgettext("difficulty", "Easy"),
    "classic": lambda: pgettext("difficulty", "Classic"),
    "hard": lambda: pgettext("difficulty", "Hard"),
    "expert": lambda: pgettext("difficulty", "Expert"),
    "code3": lambda: pgettext("difficulty", "Short Code"),
    "code4": lambda: pgettext("difficulty", "Long Code"),
    "custom": lambda: pgettext("difficulty", "Custom"),
}


def twist(name: str) -> str:
    return _TWISTS[name]() if name in _TWISTS else name


def difficulty(name: str) -> str:
    return _DIFFICULTIES[name]() if name in _DIFFICULTIES else name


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
        "fitting": pgettext("strategy", "Fitting"),
        "likeliest": pgettext("strategy", "Likeliest"),
        "blind": pgettext("strategy", "Blind"),
    }[name]
