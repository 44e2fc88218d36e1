"""Every change of a party's stage goes through the table in this module."""

from dataclasses import replace

from hunch.database.base import Tx
from hunch.services.games import seating
from hunch.services.games.refusals import PartyOver, PartyStarted
from hunch.store import parties
from hunch.store.core import deadlines
from hunch.store.core.deadlines import Subject
from hunch.store.parties import Party, PartyStage

FOLLOWS = {
    PartyStage.GATHERING: {PartyStage.PLAYING, PartyStage.LAPSED, PartyStage.CLOSED},
    PartyStage.PLAYING: {PartyStage.OVER},
}
"""A stage that is not listed is final."""


def require(party: Party, stage: PartyStage) -> None:
    """Refuse unless the party can go on to `stage`."""
    if stage not in FOLLOWS.get(party.stage, ()):
        raise PartyStarted if party.stage is PartyStage.PLAYING else PartyOver


async def advance(tx: Tx, party: Party, stage: PartyStage) -> Party:
    require(party, stage)
    await parties.save(tx, party := replace(party, stage=stage))
    await deadlines.clear(tx, Subject.PARTY, party.id)
    if party.games:
        await seating.call(tx, party)
    return party
