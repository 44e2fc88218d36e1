"""A database from each released format. None of them is ever written to, or made again."""

import json
import shutil
from pathlib import Path

from tests.support.databases import script

FOLDER = Path(__file__).parents[2] / "releases"
FILES = sorted(FOLDER.glob("format-*.sqlite"))
DUMPS = sorted(FOLDER.glob("postgres-*.sql"))


def unpack(path, stored=None):
    return Path(shutil.copyfile(stored or FILES[-1], path))


def restore(url, dump):
    script(url, dump.read_text("utf-8"))
    return url


def samples(name):
    """The rows of a file to which each release adds what it has sent or stored."""
    return [json.loads(line) for line in (FOLDER / name).read_text("utf-8").splitlines()]
