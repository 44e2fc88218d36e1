"""/hint, /review, /verify, /odds and /reverse."""
