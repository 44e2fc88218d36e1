"""Handle /tournament and /host, and draw a tournament's cards."""
