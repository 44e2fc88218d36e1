"""Deals practice boards, which earn nothing, from the start or from a given position."""

from dataclasses import dataclass, replace

from hunch.database.base import Tx
from hunch.engine.board import Board
from hunch.engine.clock import Clock
from hunch.engine.game import Move, Pass, start, step
from hunch.engine.rules import Rules
from hunch.engine.twists import Liar, Trait
from hunch.services.core.backend import Caller
from hunch.services.economy import limits
from hunch.services.games import dealing, moves
from hunch.services.games.modes.practice import PracticeMode, PracticeTerms
from hunch.services.games.views import Finished, GameView
from hunch.services.servers import play_channels

MAX_SEEDS = 5_000
PRACTICE = Rules.build(1, 100, twists=[Liar()])


@dataclass(frozen=True, slots=True)
class Deal:
    board: Board
    seed: bytes
    terms: PracticeTerms


def free() -> Deal:
    return Deal(Board(PRACTICE), dealing.new_seed(), PracticeTerms())


def retry(view: Finished, rows: int) -> Deal:
    """Deal a game's position after `rows` moves, with no clock. Run this in a worker."""
    game = view.game
    untimed = tuple(twist for twist in game.rules.twists if Trait.TIMED not in twist.traits)
    board = Board(replace(game.rules, twists=untimed), game.board.rows[:rows])
    seed = seed_for(board)
    terms = PracticeTerms(retry_of=view.heading.id, given=rows, same_number=seed is None)
    return Deal(board, seed or game.draws.seed, terms)


def seed_for(board: Board) -> bytes | None:
    """Find a new seed that leads to this board, so that the secret is as uncertain as it looks."""

    def fits(seed: bytes) -> bool:
        game = start(board.rules, seed)
        for move, row in zip(_moves(board), board.rows, strict=True):
            if (game := step(game, move)).board.rows[-1] != row:
                return False
        return True

    return next(filter(fits, (dealing.new_seed() for _ in range(MAX_SEEDS))), None)


async def begin(tx: Tx, caller: Caller, deal: Deal) -> GameView:
    """Start a practice game, replacing the caller's earlier one."""
    await limits.require_unbarred(tx, caller.player)
    await play_channels.require_allowed(tx, caller.location)
    earlier = [g.id for g in await moves.open_games(tx, caller) if g.mode == PracticeMode.name]
    await moves.end_if_open(tx, earlier, Pass.STOP)
    rules, here = deal.board.rules, caller.location.channel
    clock = Clock.start(rules, tx.now)
    (saved,) = await dealing.deal_to(tx, [caller.player], here, rules, deal.terms, clock, deal.seed)
    for move in _moves(deal.board):
        await moves.impose(tx, saved.id, move)
    return await moves.show(tx, caller, saved.id)


def _moves(board: Board) -> list[Move]:
    return [Pass.TIMEOUT if row.guess is None else row.guess for row in board.rows]
