"""Traps: a member picks the number and the lies."""
