"""This package holds each feature's SQL, which runs on both engines."""
