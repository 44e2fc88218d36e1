"""The result of one of the doctor's checks."""

from enum import StrEnum
from typing import NamedTuple

from hunch.database.address import Address


class Severity(StrEnum):
    OK = "ok"
    NOTE = "note"
    """This is worth knowing, but the bot can run."""
    PROBLEM = "PROBLEM"


class Finding(NamedTuple):
    severity: Severity
    subject: str
    text: str


def format_finding(address: Address, version: int, current: int) -> Finding:
    if version == 0:
        return Finding(
            Severity.NOTE, "Database", f"{address} is not set up yet. `hunch run` does that."
        )
    if version < current:
        older = f"{address} has the older format {version}. `hunch run` upgrades it."
        return Finding(Severity.NOTE, "Database", older)
    return Finding(Severity.OK, "Database", f"{address} has the current format, {version}.")
