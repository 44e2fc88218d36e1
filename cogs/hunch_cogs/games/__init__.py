"""Play a game of any mode, through its board's buttons, /guess and /giveup, and post its result."""
