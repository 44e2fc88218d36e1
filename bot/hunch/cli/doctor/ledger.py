"""Checks the ledger, and sums up the audit in one line."""

import asyncio

from hunch.cli.data import audit
from hunch.cli.doctor.finding import Finding, Severity
from hunch.database.address import Address
from hunch.database.base import StorageUnavailable, UnusableDatabase


def check(address: Address) -> Finding:
    try:
        servers, found = asyncio.run(audit.check(address))
    except (UnusableDatabase, StorageUnavailable) as error:
        return Finding(Severity.PROBLEM, "Ledger", f"It could not be read. {error}")
    if found:
        return Finding(
            Severity.PROBLEM, "Ledger", f"Mismatches: {len(found):,}. `hunch audit` lists them."
        )
    return Finding(Severity.OK, "Ledger", f"The books balance. Servers checked: {servers:,}.")


def skipped() -> Finding:
    return Finding(
        Severity.NOTE, "Ledger", "Not checked, until `hunch run` has readied the database."
    )
