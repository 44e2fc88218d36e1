"""What every cog relies on: the dispatcher, requests, replies and the outbox."""
