"""Races, in which a whole channel guesses on one board. Their rules are in `games.modes.race`."""
