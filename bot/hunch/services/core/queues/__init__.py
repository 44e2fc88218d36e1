"""The queues that decide who is served next by the database, the outbox and the solver."""
