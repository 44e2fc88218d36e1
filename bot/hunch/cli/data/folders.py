"""Checks on whether a folder can be written to, and by whom, that change nothing on disk."""

import os
import sys
from pathlib import Path

import click


def nearest_existing(path: Path) -> Path:
    return next(place for place in (path, *path.resolve().parents) if place.exists())


def why_unwritable(folder: Path) -> str | None:
    if not (nearest := nearest_existing(folder)).is_dir():
        return f"{nearest} is a file, where a folder is needed."
    if not os.access(nearest, os.W_OK | os.X_OK):
        return f"This user cannot write to {nearest}."
    return None


def refuse_root(database: Path, advice: str) -> None:
    """Refuse to run as root, unless root owns the database or the folder that it would be in."""
    if sys.platform != "win32" and os.geteuid() == 0:
        nearest = nearest_existing(database)
        if (owner := nearest.stat().st_uid) != 0:
            raise click.UsageError(f"{nearest} belongs to the user with id {owner}. {advice}")
