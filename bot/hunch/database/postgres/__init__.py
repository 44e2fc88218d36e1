"""Connect to, upgrade and back up a PostgreSQL database."""
