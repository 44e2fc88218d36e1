"""Dealing with a member who may be using a script."""
