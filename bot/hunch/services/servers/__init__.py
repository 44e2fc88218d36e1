"""A server's settings, and each channel's rules."""
