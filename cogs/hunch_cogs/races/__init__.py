"""Handle /race, a race's cards, and guesses typed into its channel."""
