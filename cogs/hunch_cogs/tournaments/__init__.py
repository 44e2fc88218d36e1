"""The /tournament and /host commands, and every card of a tournament."""
