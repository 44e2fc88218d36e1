"""Bring the catalogues up to date with the source, and start any that are named.

python -m tests.update_catalogues [LANGUAGE ...]
"""

import sys

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from tests.support import catalogues


def save(name, catalogue):
    catalogue.update(catalogues.template(), no_fuzzy_matching=True, update_creation_date=False)
    catalogue.project, catalogue.version = "Hunch", ""
    if "FULL NAME" in catalogue.last_translator:
        catalogue.last_translator = catalogue.language_team = catalogue.msgid_bugs_address = ""
    with (catalogues.FOLDER / f"{name}.po").open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True)


def main(new):
    known = {file.stem: catalogues.read(file.stem) for file in catalogues.FOLDER.glob("*.po")}
    started = {name: Catalog(name, project="Hunch", fuzzy=False) for name in new}
    for name, catalogue in sorted((started | known).items()):
        save(name, catalogue)
        print(f"{name}: {len(list(catalogues.faults(catalogue)))} messages need work")


if __name__ == "__main__":
    main(sys.argv[1:])
