"""Buttons that many cards have."""

from hunch_cogs.ui import actions
from hunch_cogs.ui.card import Button
from hunch_cogs.ui.translation import _


def home_button() -> Button:
    return Button(_("Home"), actions.Home())


def play_button() -> Button:
    return Button(_("Play"), actions.Play(), primary=True)


def party_button() -> Button:
    return Button(_("Party"), actions.ChooseParty())
