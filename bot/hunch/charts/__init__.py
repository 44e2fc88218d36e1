"""Charts for cards: data in, PNG bytes out."""
