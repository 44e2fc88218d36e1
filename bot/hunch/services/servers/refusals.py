"""Why a change of settings or rules, or a game in this channel, was turned down."""

from dataclasses import dataclass

from hunch.services.core.refusals import Refusal


@dataclass
class WrongChannel(Refusal):
    allowed: tuple[int, ...]


@dataclass
class PresetWithRange(Refusal):
    preset: str


class CustomWithoutRange(Refusal):
    pass


@dataclass
class TooManyPlayChannels(Refusal):
    limit: int


@dataclass
class TooManyChannelLanguages(Refusal):
    limit: int


class NoLanguageGiven(Refusal):
    pass


class NoRecapChannel(Refusal):
    pass


@dataclass
class NotListed(Refusal):
    channel: int


class PartyGamesOff(Refusal):
    pass
