"""Servers, members, and the tables that every feature uses."""
