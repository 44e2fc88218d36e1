import copy

import pytest

from hunch_cogs.ui.languages import CATALOGUES, LANGUAGES
from tests.support import catalogues


@pytest.mark.parametrize("name", sorted(CATALOGUES))
def test_a_catalogue_has_every_message_and_no_other_with_the_same_values(name):
    catalogue = catalogues.read(name)
    assert list(catalogues.faults(catalogue)) == [], "run python -m tests.update_catalogues"
    assert name in {language.catalogue for language in LANGUAGES.values()}


def test_each_kind_of_fault_is_found():
    catalogue = copy.deepcopy(catalogues.template())
    for message in catalogue:
        message.string = message.id
    assert list(catalogues.faults(catalogue)) == []
    del catalogue["Home"]
    catalogue.add("Gone", "Weg")
    catalogue["Game {game}"].string = "Spiel {spiel}"
    catalogue["The number was **{secret}**."].string = "Es war **{secret}."
    catalogue["Play"].flags.add("fuzzy")
    assert sorted((fault, message) for fault, (_, message) in catalogues.faults(catalogue)) == [
        ("missing", "Home"),
        ("missing", "Play"),
        ("other markup", "The number was **{secret}**."),
        ("other placeholders", "Game {game}"),
        ("stale", "Gone"),
    ]
