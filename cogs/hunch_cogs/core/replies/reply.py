"""The former home of these names. Import them from `hunch_cogs.core.reply`."""

from hunch_cogs.core.reply import NETWORK_ERRORS, Answer

__all__ = ["NETWORK_ERRORS", "Answer"]
