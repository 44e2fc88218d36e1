"""Charts for cards. Each takes plain data and returns a PNG."""
