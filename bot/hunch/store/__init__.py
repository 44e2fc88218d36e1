"""The SQL of each feature, which suits both engines."""
