"""The ledger, limits and the shop."""
