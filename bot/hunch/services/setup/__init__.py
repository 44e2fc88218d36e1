"""Welcome a server, and make the changes that its set-up panel asks for."""
