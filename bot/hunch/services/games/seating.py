"""Work out who sits at a party's table and whose turn it is, and call them to its card."""

from dataclasses import dataclass, replace

from hunch.database.base import Tx
from hunch.engine.mole_table import MolePhase, MoleTable
from hunch.services.core import posts
from hunch.services.core.posts import Post
from hunch.services.games.refusals import PartyOver
from hunch.store import parties
from hunch.store.core import deadlines, members
from hunch.store.core.deadlines import Subject
from hunch.store.core.places import Place
from hunch.store.games import games
from hunch.store.games.games import SavedGame
from hunch.store.parties import Party, PartyKind, PartyStage

COMPUTER_SECONDS = 3
STAND_IN_SECONDS = 10
"""A computer plays a member's own board this slowly, so that they can still take it back."""
EVERYONE_SECONDS = 60
"""The table has this long for what all do at once: seeing their roles, and voting."""
GATHER_SECONDS = 600
FOLLOW_SECONDS = 5
"""During play, the card is checked this often, and comes down if there is chat under it."""
FIRST_FOLLOW_SECONDS = 15
UNSEEN_SECONDS = 86_400
"""A party whose card is out of reach waits this long for a press, and is then called off."""

LAPSE, TURN, COMPUTERS, FOLLOW = "lapse", "turn", "computers", "follow"
"""These name a party's deadlines. A seat with its own board has one more, named by its number."""


@dataclass(frozen=True)
class PartyPost(Post, kind="party"):
    party: int

    async def not_shared(self, tx: Tx) -> None:
        """Close a party that nobody else has seen. One that they have joined goes on."""
        party = await load(tx, self.party)
        if party.stage is PartyStage.GATHERING and not await posts.has_message(tx, self):
            await parties.save(tx, replace(party, stage=PartyStage.CLOSED))
            await deadlines.clear(tx, Subject.PARTY, party.id)

    async def back_in_view(self, tx: Tx, *, missed_its_call: bool) -> None:
        """Give whoever must act their whole time, from when the chat can see that they must."""
        party = await load(tx, self.party)
        if party.stage is not PartyStage.PLAYING:
            return
        await deadlines.remove(tx, Subject.PARTY, party.id, LAPSE)
        if party.kind is not PartyKind.VERSUS:
            await wait(tx, party, TURN, max(party.turn_seconds, EVERYONE_SECONDS))
            return
        for seat, game in enumerate(party.games):
            if await games.is_open(tx, game):
                await begin_own_turn(tx, party, seat)


@dataclass(frozen=True, slots=True)
class Seating:
    """What everyone may know about a party's table."""

    party: Party
    names: dict[int, str]
    due: int | None
    turn: int | None = None
    movers: tuple[int | None, ...] = ()
    mole: MoleTable | None = None

    @property
    def awaited(self) -> list[int]:
        """The members who must act now on a board that the table shares."""
        if self.turn is not None:
            seats = [self.party.seats[self.turn]]
            return [player for player in seats if player in self.party.people]
        if self.mole is None or self.mole.phase is MolePhase.WITNESS:
            return []
        return not_ready(self.party, self.mole)


@dataclass(frozen=True, slots=True)
class Briefing:
    """What only one player at a table may see."""

    seat: int
    doubts: frozenset[int] = frozenset()
    secret: int | None = None
    """Only the mole is told it."""


async def load(tx: Tx, party_id: int) -> Party:
    if (party := await parties.load(tx, party_id)) is None:
        raise PartyOver
    return party


async def of(tx: Tx, party: Party, saved: SavedGame | None = None) -> Seating:
    """Describe the table. Pass `saved` if all of its seats play that one game."""
    due, movers = await deadlines.of(tx, Subject.PARTY, party.id), saved.movers if saved else ()
    return Seating(
        party,
        await members.names(tx, {*party.members, *filter(None, movers)}),
        due.get(TURN) or due.get(LAPSE),
        turn(party, saved) if saved else None,
        movers,
        MoleTable.of(saved.game) if saved and party.kind is PartyKind.MOLE else None,
    )


def turn(party: Party, saved: SavedGame) -> int | None:
    """Return the seat that guesses next, or None if it is not one seat's turn."""
    if saved.game.ending is not None:
        return None
    if party.kind is PartyKind.COOP:
        return (len(saved.game.board.rows) + party.passes) % len(party.seats)
    return MoleTable.of(saved.game).turn


def not_ready(party: Party, table: MoleTable) -> list[int]:
    """List the members who have yet to see their role, or to vote."""
    done = {party.seats[seat] for seat in party.ready | table.voted}
    return [player for player in party.people if player not in done]


async def begin_turn(tx: Tx, party: Party, saved: SavedGame) -> None:
    """Start the clock for the next move, and call whoever must make it."""
    if (seat := turn(party, saved)) is not None:
        await wait(tx, party, TURN, party.turn_seconds)
        if party.is_computer(seat):
            await wait(tx, party, COMPUTERS, COMPUTER_SECONDS)
        else:
            await call(tx, party)
    elif _asks_everyone(saved):
        await wait(tx, party, TURN, EVERYONE_SECONDS)
        await call(tx, party)


def own_turn_seconds(party: Party) -> int:
    """Allow twice the time on a board of one's own, where nobody else is kept waiting."""
    return 2 * party.turn_seconds


async def begin_own_turn(tx: Tx, party: Party, seat: int) -> None:
    computers = STAND_IN_SECONDS if seat in party.away - party.left else COMPUTER_SECONDS
    seconds = computers if party.is_computer(seat) else own_turn_seconds(party)
    await wait(tx, party, str(seat), seconds)


async def call(tx: Tx, party: Party) -> None:
    """Post the party's card anew, which mentions whoever must act.

    The tables of a channel post in different seconds, as Discord takes about one post a second.
    """
    others = [o.id for o in await parties.live(tx) if o.channel == party.channel and o.games]
    tables = sorted({party.id, *others})
    delay = (tables.index(party.id) - tx.now) % len(tables) if party.games else 0
    await posts.show(tx, party.channel, PartyPost(party.id), after_seconds=delay)
    await follow(tx, party)


async def follow(tx: Tx, party: Party) -> None:
    """Set the time of the card's next check. Like any change to the party, this checks it now.

    Before the start, the checks grow further apart, so that a party that nobody joins does not keep
    breaking into the chat.
    """
    if not Place.of(tx).lets_the_bot_post:
        return
    if party.stage is PartyStage.PLAYING:
        await wait(tx, party, FOLLOW, FOLLOW_SECONDS)
    elif party.stage is PartyStage.GATHERING:
        opened_at = (await deadlines.of(tx, Subject.PARTY, party.id))[LAPSE] - GATHER_SECONDS
        await wait(tx, party, FOLLOW, max(FIRST_FOLLOW_SECONDS, tx.now - opened_at))


async def wait(tx: Tx, party: Party, kind: str, seconds: int) -> None:
    await deadlines.put(tx, Subject.PARTY, party.id, kind, tx.now + seconds, pauses=True)


def _asks_everyone(saved: SavedGame) -> bool:
    """Return whether a game of the Mole has just been dealt, or has just reached its vote."""
    table = MoleTable.of(saved.game)
    return not saved.game.moves or (table.phase is MolePhase.VOTE and not table.voted)
