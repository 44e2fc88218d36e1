"""/tournament and /host."""
