"""The lobby is one card with buttons to start playing, and the channel's live race."""
