"""`hunch doctor`, and each thing that it checks."""
