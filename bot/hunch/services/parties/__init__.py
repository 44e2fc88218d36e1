"""Parties: a table of members and computer players."""
