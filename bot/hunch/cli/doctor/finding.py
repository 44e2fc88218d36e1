"""A finding of `hunch doctor`, and the check of the ledger that both engines share."""

import asyncio
from enum import StrEnum
from typing import NamedTuple

from hunch.cli.data import audit, places
from hunch.database.address import Address
from hunch.database.base import StorageUnavailable, UnusableDatabase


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


def check(address: Address) -> Finding:
    try:
        keys, found = asyncio.run(audit.check(address))
    except (UnusableDatabase, StorageUnavailable) as error:
        return Finding(Severity.PROBLEM, "Ledger", f"It could not be read. {error}")
    if found:
        return Finding(
            Severity.PROBLEM, "Ledger", f"Mismatches: {len(found):,}. `hunch audit` lists them."
        )
    return Finding(Severity.OK, "Ledger", f"The books balance. {places.checked(keys)}")


def skipped() -> Finding:
    return Finding(
        Severity.NOTE, "Ledger", "Not checked, until `hunch run` has readied the database."
    )
