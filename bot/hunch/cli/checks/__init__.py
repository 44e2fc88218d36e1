"""The checks of `hunch doctor`. None changes or creates anything."""
