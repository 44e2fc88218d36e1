"""A database from each released format. None of them is ever written to, or made again."""

import shutil
from pathlib import Path

FOLDER = Path(__file__).parent
FILES = sorted(FOLDER.glob("format-*.sqlite"))


def unpack(path, stored=None):
    return Path(shutil.copyfile(stored or FILES[-1], path))
