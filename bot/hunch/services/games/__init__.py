"""Deal games and make moves, in every mode."""
