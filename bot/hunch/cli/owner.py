"""Keeping `sudo hunch` from leaving files that the bot's own user cannot open."""

import os
import sys
from pathlib import Path

import click

from hunch.cli.checks.places import nearest_existing


def refuse_root(database: Path, advice: str) -> None:
    """Root may go on only if the database, or the folder that it would be in, is root's."""
    if sys.platform != "win32" and os.geteuid() == 0:
        nearest = nearest_existing(database)
        if (owner := nearest.stat().st_uid) != 0:
            raise click.UsageError(f"{nearest} belongs to the user with id {owner}. {advice}")
