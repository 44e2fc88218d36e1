"""The game itself: no I/O, and no clock or randomness but what the caller passes in."""
