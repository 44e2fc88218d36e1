"""Store leaderboards and profiles."""
