"""The game itself. It does no I/O, and the caller passes in the time and the seed."""
