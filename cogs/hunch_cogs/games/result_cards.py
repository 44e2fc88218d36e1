"""The rolling message of results, and the answer to Share."""

from hunch_cogs.ui.buttons import HOME_BUTTON, PLAY_BUTTON
from hunch_cogs.ui.card import Card, Tone, card, room_beside
from hunch_cogs.ui.game import transcript

_TITLE = "### Latest games"


def rolling_card(lines: list[str]) -> Card:
    return card(f"{_TITLE}\n{transcript.fitted(lines, room_beside(_TITLE) - 1)}", [PLAY_BUTTON])


def shared_card() -> Card:
    return card(
        "I am posting your result in this channel.", [PLAY_BUTTON, HOME_BUTTON], tone=Tone.GOOD
    )
