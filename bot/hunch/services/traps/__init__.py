"""Traps: a member picks the number and the lies, and everyone else has one try."""
