"""Tournaments that run themselves."""
