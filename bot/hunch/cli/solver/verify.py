"""`hunch verify`."""

import json
from typing import BinaryIO

import click

from hunch.cli.solver import faults
from hunch.competition.race import nearest_first
from hunch.engine import record
from hunch.engine.events import Reversal

MAX_BYTES = 1_000_000


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--hash", "shown", help="The fair-play hash from the board, to check as well.")
@click.option("--nearest", is_flag=True, help="List the guesses in a giveaway's order.")
def verify(file: BinaryIO, shown: str | None, nearest: bool) -> None:
    """Check, offline, a game's record from /verify. A false record exits with status 1."""
    data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise click.UsageError(f"The file is over {MAX_BYTES:,} bytes, too large for a record.")
    try:
        claimed = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise click.UsageError(f"The file is not JSON: {error}") from None
    try:
        game = record.verify(claimed)
    except record.FalseRecord as error:
        raise click.ClickException(f"The record fails: {faults.of_record(error)}.") from None
    if shown is not None and shown.strip().lower() != claimed["commitment"]:
        raise click.ClickException("The record fails: its commitment is not the hash given.")
    click.echo("Verified: the seed and rules give the commitment, and the replay gives every hint.")
    lies = game.count(Reversal)
    false_hints = "1 lie or inversion" if lies == 1 else f"{lies} lies or inversions"
    secret = game.rules.kind.text(game.truth.secret)
    facts = {
        "ending": f"{claimed['ending'].replace('_', ' ')}, on {secret}",
        "attempts": f"{len(game.board.rows)}, with {false_hints}",
        "commitment": claimed["commitment"],
        "checksum": claimed["checksum"],
    }
    for row in nearest_first(game) if nearest else ():
        facts[f"move {row + 1}"] = game.rules.kind.text(game.board.rows[row].guess or 0)
    for label, fact in facts.items():
        click.echo(f"{label:<12}{fact}")
