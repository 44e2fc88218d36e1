"""Dealing games and making moves, in every mode."""
