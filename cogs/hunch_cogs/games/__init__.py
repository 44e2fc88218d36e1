"""Playing a game of any mode: its board's buttons, /guess and /giveup, and its result."""
