"""Hints, reviews, odds, and the game in which the bot guesses."""
