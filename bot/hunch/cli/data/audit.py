"""`hunch audit`."""

import asyncio
import time

import click

from hunch import settings
from hunch.cli.data import places
from hunch.database import opening
from hunch.database.address import Address
from hunch.database.base import NO_GUILD, Database
from hunch.services.economy import audit as auditing
from hunch.services.economy.audit import Check, Mismatch

_FINDINGS = {
    Check.SUM: "the balances sum to {found:,}, not to 0",
    Check.ENTRIES: "{account} holds {found:,}, but its entries come to {expected:,}",
    Check.ESCROW: "{account} holds {found:,} in escrow, but {expected:,} is owed",
    Check.TWO_SIDES: "transfer {found} names an account that does not exist",
}


@click.command()
@click.pass_context
def audit(context: click.Context) -> None:
    """Check the ledger. Safe while the bot runs. A mismatch exits with status 1."""
    keys, found = asyncio.run(check(settings.load().database))
    report(keys, found)
    context.exit(1 if found else 0)


def report(keys: list[int], found: list[Mismatch]) -> None:
    for mismatch in found:
        account = mismatch.account and f"{mismatch.account.kind} {mismatch.account.owner}"
        finding = _FINDINGS[mismatch.check].format(
            account=account, found=mismatch.found, expected=mismatch.expected
        )
        click.echo(f"{places.name_of(mismatch.guild)}: {finding}.")
    click.echo(f"{places.checked(keys)} Mismatches: {len(found):,}.")


async def check(address: Address) -> tuple[list[int], list[Mismatch]]:
    async with opening.opened(address, read_only=True) as database:
        return await check_open(database)


async def check_open(database: Database) -> tuple[list[int], list[Mismatch]]:
    """Return the keys of all servers and chats, and what is wrong in their books."""
    now, found = int(time.time()), []
    keys = await database.read(NO_GUILD, now, auditing.auditable_servers)
    for key in keys:
        found += await database.read(key, now, auditing.mismatches)
    return keys, found
