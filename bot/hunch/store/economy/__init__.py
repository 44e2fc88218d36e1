"""Store the ledger, the economy's settings, players' limits and the shop."""
