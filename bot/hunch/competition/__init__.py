"""How players are compared. Pure."""
