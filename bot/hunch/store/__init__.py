"""Connections, migrations, and the SQL for each subject."""
