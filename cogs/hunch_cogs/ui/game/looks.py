"""How the shop's titles and board styles look."""

from typing import NamedTuple

from hunch.engine.hints import Answer, Hint
from hunch.services.core.types import Look, Style, Title
from hunch_cogs.ui.card import Tone
from hunch_cogs.ui.translation import Message


class Theme(NamedTuple):
    """A board style.

    It changes only the pictures and the edge's colour, never a word or a number.
    """

    edge: Tone
    marks: dict[Answer, str]


NAMES: dict[Look, Message] = {
    Title.NUMBER_FAN: Message("🔢 Number Fan"),
    Title.NIGHT_OWL: Message("🦉 Night Owl"),
    Title.MIND_READER: Message("🔮 Mind Reader"),
    Title.GRAND_GUESSER: Message("🎩 Grand Guesser"),
    Style.GARDEN: Message("Garden"),
    Style.OCEAN: Message("Ocean"),
    Style.SPACE: Message("Space"),
}
THEMES: dict[Style | None, Theme] = {
    None: Theme(Tone.PLAIN, {Hint.HIGHER: "⬆️", Hint.LOWER: "⬇️", Hint.CORRECT: "✅"}),
    Style.GARDEN: Theme(Tone.GARDEN, {Hint.HIGHER: "🦋", Hint.LOWER: "🥕", Hint.CORRECT: "🌻"}),
    Style.OCEAN: Theme(Tone.OCEAN, {Hint.HIGHER: "⛵", Hint.LOWER: "⚓", Hint.CORRECT: "🐬"}),
    Style.SPACE: Theme(Tone.SPACE, {Hint.HIGHER: "🚀", Hint.LOWER: "🪂", Hint.CORRECT: "🌟"}),
}


def title(worn: Title | None) -> str | None:
    return NAMES[worn]() if worn else None
