"""Reasoning that one way of playing needs, and no other."""
