"""Connections, transactions, migrations and backups. Nothing here knows the game."""
