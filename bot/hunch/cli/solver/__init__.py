"""The solver's commands."""
