"""What every feature stands on: transactions, the outbox, workers and time."""
