"""A computer stands in for a member who is away. The seat, and its name, stay the member's."""

from dataclasses import dataclass, replace

from hunch.database.base import Tx
from hunch.services.core import posts
from hunch.services.core.posts import Post
from hunch.services.games import seating
from hunch.store import parties
from hunch.store.games import games
from hunch.store.parties import COMPUTER, Party, PartyKind, PartyStage


@dataclass(frozen=True)
class ReplacedPost(Post, kind="replaced"):
    """It tells a member that they were replaced, and stays up while they can come back."""

    party: int
    seat: int


async def stand_in(tx: Tx, party: Party, seat: int) -> Party:
    """Have a computer play whatever the seat has left to play, and return the party."""
    game = party.game_of(party.seats[seat])
    has_moves_left = await games.is_open(tx, game)
    party = replace(party, away=party.away | {seat}) if has_moves_left else party
    await parties.save(tx, party)
    if party.kind is not PartyKind.VERSUS:
        await seating.wait(tx, party, seating.COMPUTERS, seating.COMPUTER_SECONDS)
    elif has_moves_left:
        await games.hand_over(tx, game, COMPUTER)
        await seating.begin_own_turn(tx, party, seat)
    if seat not in party.left:
        await posts.show(tx, party.channel, ReplacedPost(party.id, seat))
    return party


async def take_back(tx: Tx, party: Party, seat: int) -> None:
    party = replace(party, left=party.left - {seat}, idle=party.idle - {seat})
    await parties.save(tx, party := replace(party, away=party.away - {seat}))
    if party.kind is PartyKind.VERSUS and party.games:
        await games.hand_over(tx, party.games[seat], party.seats[seat])
        if await games.is_open(tx, party.games[seat]):
            await seating.begin_own_turn(tx, party, seat)


async def replaced(tx: Tx, party_id: int, seat: int) -> tuple[Party, int] | None:
    """Return the party and the replaced member, or None unless they can still take the seat."""
    party = await seating.load(tx, party_id)
    is_waited_for = seat in party.away - party.left and party.seats[seat] in party.members
    return (
        (party, party.seats[seat]) if is_waited_for and party.stage is PartyStage.PLAYING else None
    )
