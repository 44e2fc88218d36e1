"""Lessons, practice boards and puzzles."""
