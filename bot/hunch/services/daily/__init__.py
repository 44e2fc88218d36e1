"""The daily game that a server shares, and the morning's recap."""
