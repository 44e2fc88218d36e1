"""/play and /ladder."""
