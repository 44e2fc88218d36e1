"""The rolling message of results, and the answer to Share."""

from hunch_cogs.ui.buttons import home_button, play_button
from hunch_cogs.ui.card import Card, Tone, card, room_beside
from hunch_cogs.ui.game import transcript
from hunch_cogs.ui.translation import _


def rolling_card(lines: list[str]) -> Card:
    title = f"### {_('Latest games')}"
    return card(f"{title}\n{transcript.fitted(lines, room_beside(title) - 1)}", [play_button()])


def shared_card() -> Card:
    return card(
        _("I am posting your result in this channel."),
        [play_button(), home_button()],
        tone=Tone.GOOD,
    )
