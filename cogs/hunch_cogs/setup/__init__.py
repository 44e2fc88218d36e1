"""The welcome, and the panel on which an admin sets a server up."""
