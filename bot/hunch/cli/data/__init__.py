"""Commands that check, copy and move the database."""
