"""Whether a folder could be written, without writing to it or making it."""

import os
from pathlib import Path


def nearest_existing(path: Path) -> Path:
    return next(place for place in (path, *path.resolve().parents) if place.exists())


def why_unwritable(folder: Path) -> str | None:
    if not (nearest := nearest_existing(folder)).is_dir():
        return f"{nearest} is a file, where a folder is needed."
    if not os.access(nearest, os.W_OK | os.X_OK):
        return f"This user cannot write to {nearest}."
    return None
