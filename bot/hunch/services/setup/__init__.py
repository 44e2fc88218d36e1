"""Welcoming a server, and what the set-up panel does through the other services."""
