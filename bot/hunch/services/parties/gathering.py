"""Opening a party, taking seats, and starting it."""

from dataclasses import replace

from hunch.database.base import Tx
from hunch.engine import mole_table
from hunch.engine.clock import Clock
from hunch.engine.twists import Mole, Timer, Trait
from hunch.engine.twists.mole import MAX_SEATS, MIN_SEATS
from hunch.services.core import calendar, posts
from hunch.services.core.backend import Caller
from hunch.services.economy import limits
from hunch.services.games import dealing, party_stages, seating
from hunch.services.games.modes.party import CoopTerms, MoleTerms, VersusTerms
from hunch.services.games.party_stages import PartyPost
from hunch.services.games.refusals import NoSeat, PartyOver
from hunch.services.parties import playing
from hunch.services.parties import refusals as r
from hunch.services.servers import channel_rules
from hunch.services.servers.channel_rules import ChannelRules
from hunch.store import parties
from hunch.store.core import allowances, members, servers
from hunch.store.core.allowances import Allowance
from hunch.store.games import accuracies, games
from hunch.store.games.games import TABLE
from hunch.store.parties import COMPUTER, ERASED, Party, PartyKind, PartyStage

SEATS = {
    PartyKind.COOP: range(2, 11),
    PartyKind.VERSUS: range(2, 11),
    PartyKind.MOLE: range(MIN_SEATS, MAX_SEATS + 1),
}
GATHER_SECONDS = 600
TURN_SECONDS, MIN_TURN_SECONDS = 45, 15
MAX_PER_CHANNEL, MAX_PER_SERVER, MAX_PER_DAY = 3, 20, 30


async def open_party(tx: Tx, caller: Caller, kind: PartyKind, teams: bool = False) -> int:
    if teams and kind is not PartyKind.VERSUS:
        raise r.TeamsOnlyInVersus
    return await _open(tx, caller, Party(0, kind, caller.place.channel, (caller.player,), teams))


async def again(tx: Tx, caller: Caller, party_id: int) -> int:
    """Open a party with the same players, except those who are barred or in another party.

    A second press joins the new party. If the old one ended so long ago that the others may have
    gone, only those who press are seated.
    """
    old = await seating.load(tx, party_id)
    following = await parties.load(tx, old.again or 0)
    if following and following.stage in party_stages.FOLLOWS:
        if caller.player not in following.seats:
            await join(tx, caller, following.id)
        return following.id
    # An onlooker gets a new party, and the old players keep their Again button.
    if caller.player not in old.seats:
        return await open_party(tx, caller, old.kind, old.teams)
    if await _ended_lately(tx, old):
        kept = [p for p in old.seats if p in (COMPUTER, caller.player) or await _is_free(tx, p)]
    else:
        kept = [caller.player, *[COMPUTER] * old.seats.count(COMPUTER)]
    following = Party(0, old.kind, caller.place.channel, tuple(kept), old.teams)
    number = await _open(tx, caller, following)
    await parties.save(tx, replace(old, again=number))
    return number


async def join(tx: Tx, caller: Caller, party_id: int) -> None:
    """Seat the caller. If the table is full, a computer player gives up its seat."""
    party = await _gathering(tx, party_id)
    if caller.player in party.seats:
        raise r.AlreadySeated(party.id)
    await _make_free(tx, caller.player)
    most = SEATS[party.kind][-1]
    if len(party.people) >= most:
        raise r.PartyFull(most)
    await _seat(tx, party, [*party.people, caller.player], party.seats.count(COMPUTER))


async def set_computers(tx: Tx, caller: Caller, party_id: int, computers: int) -> None:
    party = await _own(tx, caller, party_id)
    await _seat(tx, party, party.people, computers)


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
    seconds = max(MIN_TURN_SECONDS, (timer and timer.per_guess) or TURN_SECONDS)
    twists = (t for t in channel.suited_twists if not t.traits & (Trait.TIMED | Trait.PERSONAL))
    rules = channel.difficulty.rules(twists)
    players, kind_of_terms, rules = {
        PartyKind.COOP: ([TABLE], CoopTerms, rules),
        PartyKind.VERSUS: (list(seats), VersusTerms, rules),
    }.get(party.kind) or ([TABLE], MoleTerms, mole_table.rules_for(size))
    terms = kind_of_terms(party=party.id)
    dealt = await dealing.deal_to(tx, players, party.channel, rules, terms, Clock({}))
    party = replace(party, seats=seats, games=tuple(g.id for g in dealt), turn_seconds=seconds)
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
    await _seated_at(tx, caller, party_id)
    await player_gone(tx, caller.player)


async def leave_if_gathering(tx: Tx, caller: Caller, party_id: int) -> Party | None:
    """Leave a party that is gathering.

    If it has started, only return it: leaving would be final.
    """
    if (party := await _seated_at(tx, caller, party_id)).stage is PartyStage.PLAYING:
        return party
    await player_gone(tx, caller.player)
    return None


async def player_gone(tx: Tx, player: int) -> None:
    if (party := await parties.of(tx, player)) is None:
        return
    if party.stage is PartyStage.PLAYING:
        await playing.hand_to_a_computer(tx, party, party.seats.index(player))
    elif others := [other for other in party.people if other != player]:
        await _seat(tx, party, others, party.seats.count(COMPUTER))
    else:
        await party_stages.advance(tx, party, PartyStage.CLOSED)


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
    await posts.show(tx, party.channel, PartyPost(party.id))
    return party.id


async def _ended_lately(tx: Tx, party: Party) -> bool:
    ends = [(await accuracies.score_of(tx, game))[0] or tx.now for game in party.games]
    return tx.now - max(ends, default=0) <= GATHER_SECONDS


async def _is_free(tx: Tx, player: int) -> bool:
    return player != ERASED and not (
        await limits.is_barred(tx, player) or await parties.of(tx, player)
    )


async def _make_free(tx: Tx, player: int) -> None:
    """Give up the player's seat at a party that has not begun, so that they can join another."""
    await limits.require_unbarred(tx, player)
    if (party := await parties.of(tx, player)) and party.stage is PartyStage.PLAYING:
        raise r.AlreadySeated(party.id)
    await player_gone(tx, player)


async def _seat(tx: Tx, party: Party, people: list[int], computers: int) -> None:
    seats = (*people, *[COMPUTER] * computers)[: SEATS[party.kind][-1]]
    await parties.save(tx, replace(party, seats=seats))


async def _gathering(tx: Tx, party_id: int) -> Party:
    party_stages.require(party := await seating.load(tx, party_id), PartyStage.PLAYING)
    return party


async def _own(tx: Tx, caller: Caller, party_id: int) -> Party:
    if caller.player not in (party := await _gathering(tx, party_id)).seats:
        raise NoSeat(started=False)
    return party


async def _seated_at(tx: Tx, caller: Caller, party_id: int) -> Party:
    party = await seating.load(tx, party_id)
    if party.stage not in party_stages.FOLLOWS:
        raise PartyOver
    if caller.player not in party.seats:
        raise NoSeat(started=party.stage is PartyStage.PLAYING)
    return party


async def _rules_for(tx: Tx, caller: Caller, kind: PartyKind) -> ChannelRules:
    """Return the channel's rules, or refuse if this kind of party cannot be played under them."""
    channel = await channel_rules.require_party_games(tx, caller.place)
    if kind is PartyKind.MOLE:
        channel.difficulty.require_suits(Mole)
    return channel
