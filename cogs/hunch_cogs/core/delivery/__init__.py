"""Sends Discord what is not a reply: the outbox's posts, edits and role changes."""
