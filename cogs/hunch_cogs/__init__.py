"""Hunch on Discord: a folder for each feature, with its commands and all that a player reads."""
