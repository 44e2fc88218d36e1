"""Open, upgrade, back up and repair a SQLite database."""
