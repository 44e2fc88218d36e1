"""Files that ship with Hunch: difficulty presets and database migrations."""
