"""What every cog stands on: requests, replies, the router and the outbox."""
