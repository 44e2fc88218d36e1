"""Why a press on the set-up panel was turned down."""

from hunch.services.core.refusals import Refusal


class ChannelGone(Refusal):
    pass
