"""Read start times and time zones as people type them."""
