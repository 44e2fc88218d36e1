"""Deal and load games, and keep their clocks."""

import secrets
from collections.abc import Sequence

from hunch.database.base import Tx
from hunch.engine.clock import Clock
from hunch.engine.draws import SEED_BYTES
from hunch.engine.game import Pass, start
from hunch.engine.record import commitment
from hunch.engine.rules import Rules
from hunch.services.core.backend import Caller
from hunch.services.economy import limits
from hunch.services.games.refusals import GamePruned, NoSuchGame
from hunch.store.core import deadlines, members, servers
from hunch.store.core.deadlines import Subject
from hunch.store.games import games, pruning
from hunch.store.games.games import SavedGame
from hunch.store.games.terms import M

_PASSES = {move.value: move for move in Pass}


async def deal(tx: Tx, caller: Caller, rules: Rules, terms: M) -> SavedGame[M]:
    """Start a game for the caller, and make it the one that their /guess goes to."""
    await limits.require_unbarred(tx, caller.player)
    started = Clock.start(rules, tx.now)
    (saved,) = await deal_to(tx, [caller.player], caller.location.channel, rules, terms, started)
    await members.set_last_game(tx, caller.player, saved.id)
    return saved


async def deal_to(
    tx: Tx,
    players: Sequence[int],
    channel: int,
    rules: Rules,
    terms: M,
    due: Clock,
    seed: bytes | None = None,
) -> list[SavedGame[M]]:
    """Start a game for each player, all on one seed."""
    seed, dealt = seed or new_seed(), []
    committed, game = commitment(rules, seed), start(rules, seed)
    numbers = [await servers.next_number(tx, "game") for _ in players]
    for number, player in zip(numbers, players, strict=True):
        twin = sum(numbers) - number if len(numbers) == 2 else None
        dealt.append(SavedGame(number, player, channel, terms, committed, game, twin))
        await games.add(tx, dealt[-1])
        await set_clock(tx, number, due)
    return dealt


def new_seed() -> bytes:
    return secrets.token_bytes(SEED_BYTES)


async def load(tx: Tx, game_id: int) -> SavedGame:
    if (saved := await games.load(tx, game_id)) is None:
        raise (GamePruned if await pruning.remains(tx, game_id) else NoSuchGame)(game_id)
    return saved


async def clock(tx: Tx, game_id: int) -> Clock:
    due = await deadlines.of(tx, Subject.GAME, game_id)
    return Clock({_PASSES[kind]: when for kind, when in due.items()})


async def set_clock(tx: Tx, game_id: int, new: Clock) -> None:
    for move, due in new.due.items():
        await deadlines.put(tx, Subject.GAME, game_id, str(move), due, pauses=True)
