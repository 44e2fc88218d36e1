"""Why an admin's request about a member was turned down."""

from dataclasses import dataclass

from hunch.services.core.refusals import Refusal


@dataclass
class UnrankedAlready(Refusal):
    player: int


@dataclass
class NotUnranked(Refusal):
    player: int
