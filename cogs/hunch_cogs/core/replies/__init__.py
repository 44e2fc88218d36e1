"""Only an alias is left here. See `hunch_cogs.core.reply`."""
