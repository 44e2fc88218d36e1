"""The welcome's card."""

from hunch_cogs.ui import actions, words
from hunch_cogs.ui.buttons import home_button, play_button
from hunch_cogs.ui.card import Button, Card, card
from hunch_cogs.ui.translation import _


def welcome_card() -> Card:
    return card(
        words.lines(
            f"## {_('Hi, I am Hunch')}",
            _(
                "I think of a number, and you find it. Press **Play** to start. When you want"
                " more, try a twist, such as hints that lie."
            ),
        ),
        [play_button(), Button(_("Set up"), actions.SetUp()), home_button()],
        words.small(
            _("Admins: **Set up** gives a channel a race, a morning recap and a weekly cup.")
        ),
        public=True,
    )
