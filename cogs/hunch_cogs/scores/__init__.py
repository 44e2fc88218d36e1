"""Leaderboards, profiles and seasons."""
