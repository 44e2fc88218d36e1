"""Getting an answer to Discord within its three seconds, or acknowledging first."""
