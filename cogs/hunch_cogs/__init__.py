"""Hunch on Discord: one cog a command family, and in `ui` all that a player reads."""
