"""Inference, play and pricing from a board alone: nothing here sees a live game's secret."""
