"""What every cog stands on: the dispatcher, requests, replies and the outbox."""
