"""The card from which everything can be reached by buttons, and /help."""
