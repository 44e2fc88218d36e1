"""/privacy, Discord's events, and what the bot does unasked."""
