"""What every feature relies on: transactions, the outbox, workers and time."""
