"""Opening a party, taking seats, and starting it."""

from dataclasses import replace

from hunch.database.base import Tx
from hunch.engine import mole_table
from hunch.engine.clock import Clock
from hunch.engine.twists import Mole, Timer, Trait
from hunch.engine.twists.mole import MAX_SEATS, MIN_SEATS
from hunch.services.core import calendar
from hunch.services.core.backend import Caller
from hunch.services.economy import limits
from hunch.services.games import dealing, party_stages, seating
from hunch.services.games.modes.party import CoopTerms, MoleTerms, VersusTerms
from hunch.services.games.refusals import NoSeat, PartyOver, SeatGivenUp
from hunch.services.games.seating import GATHER_SECONDS
from hunch.services.parties import playing, stand_ins
from hunch.services.parties import refusals as r
from hunch.services.servers import channel_rules
from hunch.services.servers.channel_rules import ChannelRules
from hunch.store import parties
from hunch.store.core import allowances, members, servers
from hunch.store.core.allowances import Allowance
from hunch.store.games import accuracies, games
from hunch.store.games.games import TABLE
from hunch.store.parties import COMPUTER, Party, PartyKind, PartyStage

SEATS = {
    PartyKind.COOP: range(2, 11),
    PartyKind.VERSUS: range(2, 11),
    PartyKind.MOLE: range(MIN_SEATS, MAX_SEATS + 1),
}
TURN_SECONDS, MIN_TURN_SECONDS = 45, 15
MAX_PER_CHANNEL, MAX_PER_SERVER, MAX_PER_DAY = 3, 20, 30


async def open_party(tx: Tx, caller: Caller, kind: PartyKind, teams: bool = False) -> int:
    if teams and kind is not PartyKind.VERSUS:
        raise r.TeamsOnlyInVersus
    return await _open(tx, caller, Party(0, kind, caller.location.channel, (caller.player,), teams))


async def again(tx: Tx, caller: Caller, party_id: int) -> int:
    """Open a party with the same players, except those who left, are barred or are in another.

    A member who was replaced keeps their seat, with a computer in it until they take it back. A
    second press joins the new party. If the old one ended so long ago that the others may have
    gone, only those who press are seated.
    """
    old = await seating.load(tx, party_id)
    following = await parties.load(tx, old.again or 0)
    if following and following.stage in party_stages.FOLLOWS:
        if caller.player not in following.people:
            await join(tx, caller, following.id)
        return following.id
    # An onlooker gets a new party, and the old players keep their Again button.
    if caller.player not in old.seats:
        return await open_party(tx, caller, old.kind, old.teams)
    kept = [caller.player, *[COMPUTER] * old.seats.count(COMPUTER)]
    if await _ended_lately(tx, old):
        gone = {old.seats[seat] for seat in old.left}
        free = [p for p in old.members if p not in gone and await _is_free(tx, p)]
        kept = [p for p in old.seats if p in (COMPUTER, caller.player, *free)]
    away = {old.seats[seat] for seat in old.away} - {caller.player}
    following = Party(0, old.kind, caller.location.channel, (), old.teams)
    number = await _open(tx, caller, _reseated(following, kept, away))
    await parties.save(tx, replace(old, again=number))
    return number


async def join(tx: Tx, caller: Caller, party_id: int) -> None:
    """Seat the caller, or give them back their seat. At a full table, a computer makes room."""
    party = await seating.load(tx, party_id)
    if caller.player in party.seats and party.stage in party_stages.FOLLOWS:
        if caller.player in party.people:
            raise r.AlreadySeated(party.id)
        await _make_free(tx, caller.player)
        return await stand_ins.take_back(tx, party, party.seats.index(caller.player))
    party_stages.require(party, PartyStage.PLAYING)
    await _make_free(tx, caller.player)
    seats, most = [*party.seats, COMPUTER], SEATS[party.kind][-1]
    if (first_free := seats.index(COMPUTER)) >= most:
        raise r.PartyFull(most)
    seats[first_free] = caller.player
    return await _seat(tx, party, seats)


async def set_computers(tx: Tx, caller: Caller, party_id: int, computers: int) -> None:
    party = await _own(tx, caller, party_id)
    places = [seat for seat, player in enumerate(party.seats) if player == COMPUTER]
    kept = [player for seat, player in enumerate(party.seats) if seat not in places[computers:]]
    await _seat(tx, party, kept + [COMPUTER] * (computers - len(places)))


async def swap(tx: Tx, caller: Caller, party_id: int, other: int) -> None:
    """Change places with a player on the other team."""
    party = await _own(tx, caller, party_id)
    seats, own = list(party.seats), party.seats.index(caller.player)
    if not party.teams or other not in range(len(seats)) or (own - other) % 2 == 0:
        raise r.NotOnTheOtherTeam
    seats[own], seats[other] = seats[other], seats[own]
    await _seat(tx, party, seats)


async def set_teams(tx: Tx, caller: Caller, party_id: int, teams: bool) -> None:
    await parties.save(tx, replace(await _own(tx, caller, party_id), teams=teams))


async def start(tx: Tx, caller: Caller, party_id: int) -> None:
    """Start the party.

    Computer players fill the seats that it needs, and replace barred members.
    """
    party = await _own(tx, caller, party_id)
    await limits.require_unbarred(tx, caller.player)
    channel = await _rules_for(tx, caller, party.kind)
    size = max(len(party.seats), SEATS[party.kind][0])
    size += size % 2 if party.teams else 0
    seats = tuple([COMPUTER if await limits.is_barred(tx, p) else p for p in party.seats])
    seats += (COMPUTER,) * (size - len(seats))
    # The party times its own turns, so a timer only says how long they are.
    timer = channel.rules.twist(Timer)
    usual = TURN_SECONDS * channel.rules.kind.time_factor
    seconds = max(MIN_TURN_SECONDS, (timer and timer.per_guess) or usual)
    twists = (t for t in channel.suited_twists if not t.traits & (Trait.TIMED | Trait.PERSONAL))
    rules = channel.difficulty.rules(twists)
    party = replace(party, seats=seats, turn_seconds=seconds)
    boards = [COMPUTER if party.is_computer(seat) else seats[seat] for seat in range(size)]
    players, kind_of_terms, rules = {
        PartyKind.COOP: ([TABLE], CoopTerms, rules),
        PartyKind.VERSUS: (boards, VersusTerms, rules),
    }.get(party.kind) or ([TABLE], MoleTerms, mole_table.rules_for(size))
    terms = kind_of_terms(party=party.id)
    dealt = await dealing.deal_to(tx, players, party.channel, rules, terms, Clock({}))
    party = replace(party, games=tuple(saved.id for saved in dealt))
    party = await party_stages.advance(tx, party, PartyStage.PLAYING)
    for player in party.people:
        # /guess must not change games behind a player's back, so with another open it will ask.
        own = party.game_of(player)
        is_busy = any(game.id != own for game in await games.open_for(tx, player))
        await members.set_last_game(tx, player, 0 if is_busy and player != caller.player else own)
    if party.kind is PartyKind.VERSUS:
        for seat in range(size):
            await seating.begin_own_turn(tx, party, seat)
    else:
        await seating.begin_turn(tx, party, dealt[0])


async def leave(tx: Tx, caller: Caller, party_id: int) -> None:
    party = await seating.load(tx, party_id)
    if party.stage not in party_stages.FOLLOWS:
        raise PartyOver
    if caller.player not in party.seats:
        raise NoSeat(started=party.stage is PartyStage.PLAYING)
    await _leave(tx, party, caller.player)


async def player_gone(tx: Tx, player: int) -> None:
    if party := await parties.of(tx, player):
        await _leave(tx, party, player)


async def close_channel(tx: Tx, channel: int) -> None:
    for party in await parties.live(tx):
        if party.channel == channel:
            await playing.call_off(tx, party)


async def _open(tx: Tx, caller: Caller, party: Party) -> int:
    await _rules_for(tx, caller, party.kind)
    await _make_free(tx, caller.player)
    channels = [other.channel for other in await parties.live(tx)]
    if channels.count(party.channel) >= MAX_PER_CHANNEL or len(channels) >= MAX_PER_SERVER:
        raise r.TooManyParties(MAX_PER_CHANNEL, MAX_PER_SERVER)
    today = await calendar.today(tx)
    if await allowances.add(tx, caller.player, Allowance.PARTIES, today, 1) > MAX_PER_DAY:
        raise r.OpenedEnough(MAX_PER_DAY)
    party = replace(party, id=await servers.next_number(tx, "party"))
    await parties.save(tx, party)
    await seating.wait(tx, party, seating.LAPSE, GATHER_SECONDS)
    await seating.call(tx, party)
    return party.id


async def _ended_lately(tx: Tx, party: Party) -> bool:
    ends = [(await accuracies.score_of(tx, game))[0] or tx.now for game in party.games]
    return tx.now - max(ends, default=0) <= GATHER_SECONDS


async def _is_free(tx: Tx, player: int) -> bool:
    return not (await limits.is_barred(tx, player) or await parties.of(tx, player))


async def _make_free(tx: Tx, player: int) -> None:
    """Give up the player's seat at a party that has not begun, so that they can join another."""
    await limits.require_unbarred(tx, player)
    if (party := await parties.of(tx, player)) and party.stage is PartyStage.PLAYING:
        raise r.AlreadySeated(party.id)
    await player_gone(tx, player)


async def _leave(tx: Tx, party: Party, player: int) -> None:
    seats, seat = list(party.seats), party.seats.index(player)
    if party.stage is PartyStage.PLAYING:
        await playing.let_go(tx, replace(party, left=party.left | {seat}), seat)
    elif party.people == [player]:
        await party_stages.advance(tx, party, PartyStage.CLOSED)
    else:
        seats[seat] = seats[-1]  # The last player fills the gap, so nobody else changes team.
        await _seat(tx, party, seats[:-1])


async def _seat(tx: Tx, party: Party, seats: list[int]) -> None:
    await parties.save(tx, _reseated(party, seats, {party.seats[seat] for seat in party.away}))


def _reseated(party: Party, seats: list[int], away: set[int]) -> Party:
    """Return the party with as many of these players as fit. `away` holds players, not seats."""
    seated = tuple(seats[: SEATS[party.kind][-1]])
    absent = frozenset(seat for seat, player in enumerate(seated) if player in away)
    return replace(party, seats=seated, away=absent)


async def _own(tx: Tx, caller: Caller, party_id: int) -> Party:
    """Load a party that is gathering, for one of its players."""
    party_stages.require(party := await seating.load(tx, party_id), PartyStage.PLAYING)
    if caller.player not in party.people:
        raise SeatGivenUp(party.id) if caller.player in party.seats else NoSeat(started=False)
    return party


async def _rules_for(tx: Tx, caller: Caller, kind: PartyKind) -> ChannelRules:
    """Return the channel's rules, or refuse if this kind of party cannot be played under them."""
    channel = await channel_rules.require_party_games(tx, caller.location)
    if kind is PartyKind.MOLE:
        channel.difficulty.require_suits(Mole)
    return channel
