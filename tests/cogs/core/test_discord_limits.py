"""The command tree and the largest cards, against the limits in Discord's documentation."""

import re

import pytest

from hunch.engine.limits import MAX_NUMBER
from hunch.engine.twists import TWISTS
from hunch.services.servers.settings import MAX_PLAY_CHANNELS
from hunch.store.scores import leaderboards as stored_scores
from hunch_cogs.core.command_tree import Descriptions
from hunch_cogs.ui.actions import OpenGuess
from hunch_cogs.ui.languages import LANGUAGES
from tests.support.cards import WORST_NAME, check_card
from tests.support.world import text


@pytest.fixture
def pseudo_languages():
    pass


def longest(node, field):
    """Only a field's longest variant counts."""
    return max([node[field], *node.get(f"{field}_localizations", {}).values()], key=len)


def check_command(node):
    """Check a command, option or choice, and return its share of the 8,000 characters."""
    assert re.fullmatch(r"[a-z_-]{1,32}", node["name"])
    assert 1 < len(longest(node, "description")) <= 100, node["name"]
    options, choices = node.get("options", []), node.get("choices", [])
    assert max(len(options), len(choices)) <= 25
    assert not (choices and node.get("autocomplete"))
    required = [bool(option.get("required")) for option in options]
    assert required == sorted(required, reverse=True)
    assert all(abs(node.get(bound, 0)) < 2**53 for bound in ("min_value", "max_value"))
    texts = [str(part) for choice in choices for part in (longest(choice, "name"), choice["value"])]
    assert all(1 <= len(part) <= 100 for part in texts)
    own = len(node["name"]) + len(longest(node, "description")) + sum(map(len, texts))
    return own + sum(map(check_command, options))


async def test_the_command_tree_fits_in_every_language(world):
    commands = world.bot.tree.get_commands()
    tree = [await each.get_translated_payload(world.bot.tree, Descriptions()) for each in commands]
    assert len(tree) <= 100
    assert all(check_command(command) <= 8000 for command in tree)
    assert world.bot.intents.value == 1


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.slow
async def test_the_largest_cards_fit(world, admin, code):
    player = world.member("player", nick=WORST_NAME)
    world.locales = {player.id: code, admin.id: code}
    await admin.do("settings", language=code)
    await admin.do("settings", boards="public")
    await admin.do("difficulty set", preset="custom", low=MAX_NUMBER // 2, high=MAX_NUMBER)
    extremes = {
        "liar": {"chance": 0.4, "max_lies": 60},
        "drift": {"every": 2, "step": 1000},
        "shift": {"every": 2},
        "timer": {"per_guess": 599, "per_game": 3599},
    }
    for name in TWISTS:
        check_card(await admin.do("twist on", name=name, **extremes.get(name, {})))
    for command in ("rules", "help", "hunch", "learn", "privacy", "shop", "play"):
        check_card(await player.do(command))
    for _ in range(59):
        board = check_card(await player.miss())
    modal = (await player.press(board, custom_id=OpenGuess(1).custom_id)).modal
    (field,) = modal["components"]
    assert max(len(modal["title"]), len(field["label"])) <= 45
    assert len(field["description"]) <= 100
    await player.hit()
    assert "✅" in text(check_card(world.posts()[-1]))
    check_card(await player.do("profile"))

    for measure in ("points", "wins"):
        await world.write(stored_scores.add, player.id, {(measure, "all"): 10**12}, 0)
        check_card(await player.do("leaderboard", board=measure))
    for number in range(MAX_PLAY_CHANNELS + 1):
        channel = world.guild.create_text_channel(f"channel-{number}")
        saved = check_card(await admin.do("settings", allow_channel=channel))
    assert text(saved).startswith("⚠️") and "50" in text(saved)
    check_card(await admin.do("settings"))
    check_card(await player.do("play"))
