"""Find the tournament that a command means. If only one fits, it needs no name."""

from collections.abc import Callable

from hunch.database.base import Tx
from hunch.services.core.backend import Caller
from hunch.services.tournaments.refusals import NoSuchTournament, WhichTournament
from hunch.store.tournaments import entrants, tournaments
from hunch.store.tournaments.tournaments import Tournament

MAX_PAST_SEARCHED = 200

Named = int | str | None
"""A tournament is named by a button's number, by what a member typed, or not at all."""


async def load(tx: Tx, number: int) -> Tournament:
    if (found := await tournaments.load(tx, number)) is None:
        raise NoSuchTournament(f"#{number}")
    return found


async def live(tx: Tx, named: Named, fits: Callable[[Tournament], bool] = bool) -> Tournament:
    return _only([t for t in await tournaments.live(tx) if fits(t)], named)


async def entered(tx: Tx, caller: Caller, named: Named) -> Tournament:
    """Find a live tournament. If several fit, prefer the one that the caller is still in."""
    candidates = await tournaments.live(tx)
    if named is None and len(candidates) > 1:
        seats = [(t, await entrants.of(tx, t.id, caller.player)) for t in candidates]
        mine = [t for t, seat in seats if seat and seat.exit is None]
        candidates = [t for t in mine if t.round] or mine or candidates
    return _only(candidates, named)


async def live_or_past(tx: Tx, named: Named) -> Tournament:
    """Find one that is under way, else the latest that finished, else one that is to come."""
    if (number := _number(named)) is not None:
        return await load(tx, number)
    current = [t for t in await tournaments.live(tx) if matches(t, named)]
    past = [t for t in await tournaments.finished(tx, MAX_PAST_SEARCHED) if matches(t, named)]
    return _only([t for t in current if t.round] or past[:1] or current, named)


async def known(tx: Tx, caller: Caller) -> list[Tournament]:
    return await tournaments.live(tx) + await tournaments.finished(tx, MAX_PAST_SEARCHED)


def _only(candidates: list[Tournament], named: Named) -> Tournament:
    found = [t for t in candidates if matches(t, named)]
    if len(found) > 1:
        raise WhichTournament([t.plan.name for t in found])
    if not found:
        raise NoSuchTournament(f"#{named}" if isinstance(named, int) else named)
    return found[0]


def matches(tournament: Tournament, named: Named) -> bool:
    if (number := _number(named)) is not None:
        return tournament.id == number
    return (
        named is None or " ".join(str(named).split()).casefold() == tournament.plan.name.casefold()
    )


def _number(named: Named) -> int | None:
    if isinstance(named, str):
        digits = named.strip()[1:]
        is_number = named.strip().startswith("#") and digits.isdecimal() and len(digits) < 12
        return int(digits) if is_number else None
    return named
