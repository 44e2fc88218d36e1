"""Inference, play and pricing. The solver sees only the board, as a player does."""
