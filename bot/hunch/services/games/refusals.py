"""Why a game could not be found or entered, in any mode."""

from dataclasses import dataclass

from hunch.services.core.refusals import Refusal


class NoOpenGame(Refusal):
    pass


@dataclass
class NoSuchGame(Refusal):
    game: int


class NotYourGame(Refusal):
    pass


@dataclass
class RoleRequired(Refusal):
    role: int
