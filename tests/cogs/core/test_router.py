from dataclasses import dataclass

import pytest
from discord import app_commands

from hunch_cogs.core.cog import Cog, answered, handles
from hunch_cogs.ui.card import Button, Menu, Option, card
from hunch_cogs.ui.custom_ids import Action
from tests.support.cards import check_card
from tests.support.world import text


@pytest.fixture
def pseudo_languages():
    """These cards are the tests' own."""


@dataclass(frozen=True)
class Pick(Action, name="pick"):
    shelf: int


@dataclass(frozen=True)
class Guarded(Action, name="guarded", for_admins=True):
    pass


@dataclass(frozen=True)
class Misspelt(Action, name="pick"):
    shelf: str


class Probe(Cog):
    @app_commands.command(description="Show a card")
    @answered
    async def probe(self, request) -> None:
        options = [Option("Ant", "a", "Small", chosen=True), Option("Bee", "b"), Option("Cat", "c")]
        buttons = [Button("Guarded", Guarded()), Button("Misspelt", Misspelt("top"))]
        return card("Which?", Menu("Animals", Pick(7), options, most=2), buttons, public=True)

    @handles(Pick)
    async def pick(self, request, pressed):
        return card(f"{pressed.shelf + 1} {request.chosen}")

    @handles(Guarded)
    async def guarded(self, request, _):
        return card("Let in")


@pytest.fixture
async def shown(world, alice):
    await world.bot.add_cog(Probe(world.bot.app))
    await world.bot.tree.sync()
    return check_card(await alice.do("probe"))


async def test_a_menus_handler_gets_its_action_and_what_was_chosen(shown, alice):
    assert text(await alice.choose(shown, "b", "c")) == "8 ['b', 'c']"


async def test_an_action_for_admins_never_reaches_its_handler_from_a_member(shown, alice, admin):
    assert "Manage Server" in text(await alice.press(shown, "Guarded"))
    assert text(await admin.press(shown, "Guarded")) == "Let in"


async def test_a_custom_id_that_does_not_fit_its_action_is_a_dead_button(shown, alice):
    assert "not one that I know" in text(await alice.press(shown, "Misspelt"))


async def test_two_handlers_cannot_take_one_action(shown, world):
    with pytest.raises(TypeError, match="guarded"):
        Probe(world.bot.app)
