"""Why a press on the set-up panel was turned down."""

from dataclasses import dataclass

from hunch.services.core.refusals import Refusal


class ChannelGone(Refusal):
    pass


class CupUnderWay(Refusal):
    pass


@dataclass
class TimeHasPassed(Refusal):
    at: int
