"""Proof that a game was fair.

Before the first guess, the player is shown the commitment, a hash of the seed and the rules. After
the game, the record reveals the seed, so that anyone can check the hash and replay the moves.
"""

import hashlib
import json
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from hunch.engine.board import IllegalMove
from hunch.engine.game import Game, Move, read_move, replay
from hunch.engine.kinds import NUMBER
from hunch.engine.rules import Rules
from hunch.engine.twists import Mole, Trait, Trap

FORMATS = DRAWN, CHOSEN, EXTENDED = "hunch/1", "hunch/2", "hunch/3"
"""A format fixes the draws and what the twists do. A change to either needs a new format.

The second adds traps and the Mole. The third adds codes, twists that are sure to happen, and the
Mole's opening.
"""


def format_of(rules: Rules) -> str:
    if rules.kind != NUMBER or any(twist.is_sure for twist in rules.twists):
        return EXTENDED
    return CHOSEN if rules.has(Trait.BY_PEOPLE) else DRAWN


def commitment(rules: Rules, seed: bytes) -> str:
    canonical = json.dumps(rules.to_json(), sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(f"{format_of(rules)}\n{seed.hex()}\n{canonical}".encode()).hexdigest()


class Fault(Enum):
    FORMAT = auto()
    LACKS_A_FIELD = auto()
    MALFORMED = auto()
    COMMITMENT = auto()
    ILLEGAL_MOVE = auto()
    UNFINISHED = auto()
    REPLAY_DIFFERS = auto()


@dataclass
class FalseRecord(Exception):
    """The record is not that of a fair game."""

    fault: Fault
    field: str = ""


def record(game: Game, committed: str) -> dict[str, Any]:
    """Return a finished game as JSON data. `committed` is the hash shown before it began."""
    kind = game.rules.kind
    body: dict[str, Any] = {
        "format": format_of(game.rules),
        "commitment": committed,
        "seed": game.draws.seed.hex(),
        "rules": game.rules.to_json(),
        "moves": [
            kind.to_json(move) if isinstance(move, int) else move.value for move in game.moves
        ],
        "hints": [row.hint and row.hint.value for row in game.board.rows],
        "secret": kind.to_json(game.truth.secret),
        "ending": game.ending and game.ending.value,
    }
    if trap := game.rules.twist(Trap):
        body["lies"] = list(trap.chosen(game.draws).lies)
    if mole := game.rules.twist(Mole):
        body["mole"] = mole.seat(game.draws)
    # The commitment cannot cover the moves, which came after it.
    checksum = hashlib.sha256(json.dumps(body, sort_keys=True).encode()).hexdigest()
    return body | {"checksum": checksum}


def verify(claimed: object) -> Game:
    """Replay a record from its seed, and return the game. Raises `FalseRecord`."""
    if not isinstance(claimed, dict) or claimed.get("format") not in FORMATS:
        raise FalseRecord(Fault.FORMAT)
    try:
        rules, seed = (
            Rules.from_json(claimed["rules"], any_kind=True),
            bytes.fromhex(claimed["seed"]),
        )
        if commitment(rules, seed) != claimed["commitment"]:
            raise FalseRecord(Fault.COMMITMENT)
        game = replay(rules, seed, [_read(rules, move) for move in claimed["moves"]])
    except KeyError as missing:
        raise FalseRecord(Fault.LACKS_A_FIELD, missing.args[0]) from None
    except (TypeError, ValueError) as error:
        raise FalseRecord(Fault.MALFORMED) from error
    except IllegalMove:
        raise FalseRecord(Fault.ILLEGAL_MOVE) from None
    if game.ending is None:
        raise FalseRecord(Fault.UNFINISHED)
    true = record(game, claimed["commitment"])
    for field in (*true, *claimed):
        if field not in true or claimed.get(field) != true[field]:
            raise FalseRecord(Fault.REPLAY_DIFFERS, field)
    return game


def _read(rules: Rules, move: Any) -> Move:
    guess = rules.kind.from_json(move)
    return read_move(move) if guess is None else guess
