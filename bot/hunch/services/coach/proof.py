"""The check of a finished game against its commitment. It runs in a worker, as it is slow."""

import json
from dataclasses import dataclass

from hunch.engine import record
from hunch.engine.game import Game


@dataclass(frozen=True, slots=True)
class Proof:
    file: bytes
    checksum: str
    fault: str | None
    """Why the record does not verify, for the log."""


def prove(game: Game, commitment: str) -> Proof:
    written, fault = record.record(game, commitment), None
    try:
        record.verify(written)
    except record.FalseRecord as error:
        fault = repr(error)
    return Proof(json.dumps(written, indent=1).encode(), str(written["checksum"]), fault)
