"""Which message shows a race or a duel."""

from hunch.store.core.posts import message, save

__all__ = ["message", "save"]
