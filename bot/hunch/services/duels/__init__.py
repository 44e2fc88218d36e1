"""Duels, from the challenge to the rating."""
