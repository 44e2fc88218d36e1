"""/race."""
