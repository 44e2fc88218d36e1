"""`hunch run`: the process that serves Discord."""
