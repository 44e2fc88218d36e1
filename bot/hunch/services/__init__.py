"""Use cases. Each runs in one transaction and returns a typed result or raises a `Refusal`."""
