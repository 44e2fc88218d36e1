"""Buttons that many cards have."""

from hunch_cogs.ui import actions
from hunch_cogs.ui.card import Button

HOME_BUTTON = Button("Home", actions.Home())
PLAY_BUTTON = Button("Play", actions.Play(), primary=True)
PARTY_BUTTON = Button("Party", actions.ChooseParty())
