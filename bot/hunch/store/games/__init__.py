"""Store games and their moves."""
