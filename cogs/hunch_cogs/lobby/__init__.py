"""The lobby: one card with the ways in and the live race."""
