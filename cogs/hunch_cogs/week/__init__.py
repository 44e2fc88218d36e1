"""The weekly post."""
