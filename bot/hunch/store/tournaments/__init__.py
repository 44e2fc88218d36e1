"""Store tournaments, their entrants and their matches."""
