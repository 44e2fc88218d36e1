"""A database from each released format. None of them is ever written to, or made again."""

import json
import shutil
from pathlib import Path

from tests.support.databases import script

FOLDER = Path(__file__).parents[2] / "releases"
FILES = sorted(FOLDER.glob("format-*.sqlite"))
DUMPS = sorted(FOLDER.glob("postgres-*.sql"))


def format_of(stored):
    """The number of its last migration. From 11 on, the two engines' numbers are the same."""
    return int(stored.stem[-4:])


def try_each(metafunc, since=0, before=10_000):
    """Give a test each `stored` database of these formats.

    A SQLite file is tried on both engines, and a PostgreSQL dump on its own.
    """
    if "stored" in metafunc.fixturenames:
        kept = FILES + DUMPS if metafunc.config.getoption("postgres") else FILES
        wanted = [file for file in kept if since <= format_of(file) < before]
        metafunc.parametrize("stored", wanted, ids=lambda file: file.stem)


def unpack(path, stored=None):
    return Path(shutil.copyfile(stored or FILES[-1], path))


def restore(url, dump):
    script(url, dump.read_text("utf-8"))
    return url


def samples(name):
    """The rows of a file of what releases have sent or stored."""
    return [json.loads(line) for line in (FOLDER / name).read_text("utf-8").splitlines()]
