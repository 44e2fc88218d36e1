"""The cards of a game, in any mode."""
