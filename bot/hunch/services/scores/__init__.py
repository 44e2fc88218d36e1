"""Leaderboards, profiles, achievements and seasons."""
