"""The rolling message of results, and the answer to Share."""

from hunch_cogs.ui.buttons import home_button, play_button
from hunch_cogs.ui.card import Card, Tone, card, room_beside
from hunch_cogs.ui.game import transcript

_TITLE = "### Latest games"


def rolling_card(lines: list[str]) -> Card:
    return card(f"{_TITLE}\n{transcript.fitted(lines, room_beside(_TITLE) - 1)}", [play_button()])


def shared_card() -> Card:
    return card(
        "I am posting your result in this channel.", [play_button(), home_button()], tone=Tone.GOOD
    )
