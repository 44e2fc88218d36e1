"""`hunch demo`: the real bot on a simulated Discord."""
