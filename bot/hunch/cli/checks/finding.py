"""What a check comes to."""

from enum import StrEnum
from typing import NamedTuple

from hunch.store.address import Address


class Verdict(StrEnum):
    OK = "ok"
    NOTE = "note"
    """Worth knowing, but the bot can run."""
    PROBLEM = "PROBLEM"


class Finding(NamedTuple):
    verdict: Verdict
    subject: str
    text: str


def format_finding(address: Address, version: int, current: int) -> Finding:
    if version == 0:
        return Finding(
            Verdict.NOTE, "Database", f"{address} is not set up yet. `hunch run` does that."
        )
    if version < current:
        older = f"{address} has the older format {version}. `hunch run` upgrades it."
        return Finding(Verdict.NOTE, "Database", older)
    return Finding(Verdict.OK, "Database", f"{address} has the current format, {version}.")
