"""The audit, in one line."""

import asyncio

from hunch.cli import audit
from hunch.cli.checks.finding import Finding, Verdict
from hunch.store.address import Address
from hunch.store.database import StorageUnavailable, UnusableDatabase


def check(address: Address) -> Finding:
    try:
        servers, found = asyncio.run(audit.check(address))
    except (UnusableDatabase, StorageUnavailable) as error:
        return Finding(Verdict.PROBLEM, "Ledger", f"It could not be read. {error}")
    if found:
        return Finding(
            Verdict.PROBLEM, "Ledger", f"Mismatches: {len(found):,}. `hunch audit` lists them."
        )
    return Finding(Verdict.OK, "Ledger", f"The books balance. Servers checked: {servers:,}.")


def skipped() -> Finding:
    return Finding(
        Verdict.NOTE, "Ledger", "Not checked, until `hunch run` has readied the database."
    )
