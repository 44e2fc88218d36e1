"""Coins: wallets, escrow, limits and the shop."""
