"""What reaches Discord unasked: the outbox's posts and roles."""
