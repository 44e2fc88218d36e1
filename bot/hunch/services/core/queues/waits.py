"""Reports how long work waits in each queue. The metrics page listens, if it is on."""

from collections.abc import Callable
from enum import StrEnum


class Queue(StrEnum):
    WRITES = "writes"
    READS = "reads"
    SOLVER = "solver"
    SCORING = "scoring"
    DEADLINES = "deadlines"
    OUTBOX = "outbox"


class Waits:
    def __init__(self) -> None:
        self.observe: Callable[[Queue, float], None] = lambda _queue, _seconds: None
