"""The check that runs beside every other test would find each kind of fault."""

import pytest

from hunch_cogs.core import boards
from hunch_cogs.ui.game import board
from hunch_cogs.ui.languages import LANGUAGES
from hunch_cogs.ui.translation import for_everyone


def found(pseudo_languages):
    kinds = {kind for kind, _ in pseudo_languages.faults}
    pseudo_languages.faults.clear()
    return kinds


async def test_text_that_bypasses_the_catalogue(alice, pseudo_languages, monkeypatch):
    monkeypatch.setattr(board, "attempts_left", lambda _: "plenty left")
    await alice.do("play")
    assert found(pseudo_languages) == {"not in the catalogue"}


@pytest.mark.parametrize(
    ("shown", "fault"),
    [
        ("public", "public, in a member's language"),
        ("private", "private, in the channel's language"),
    ],
)
async def test_the_wrong_readers_language(
    admin, alice, pseudo_languages, monkeypatch, shown, fault
):
    await admin.do("settings", boards=shown)
    monkeypatch.setattr(boards, "for_everyone", lambda public: for_everyone(not public))
    await alice.do("play")
    assert found(pseudo_languages) == {fault}


async def test_a_label_that_is_too_long_in_a_real_language(alice, pseudo_languages, monkeypatch):
    monkeypatch.setitem(LANGUAGES["de"].messages._catalog, "Give up", "x" * 81)
    await alice.do("play")
    assert found(pseudo_languages) == {"over 80 characters in some language"}
