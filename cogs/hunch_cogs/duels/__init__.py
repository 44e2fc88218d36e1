"""/duel."""
