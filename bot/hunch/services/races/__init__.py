"""Run races, in which a whole channel guesses on one board. `games.modes.race` has the rules."""
