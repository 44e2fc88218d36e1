"""Coins, the shop and limits."""
