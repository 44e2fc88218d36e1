"""The solver for codes."""
