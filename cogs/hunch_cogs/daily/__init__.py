"""/daily, the comparison of its games, and the morning's recap."""
