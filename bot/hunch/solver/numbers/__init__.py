"""The solver for a number in a range, with "higher" and "lower" as hints."""
