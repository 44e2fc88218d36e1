"""The command tree and the largest cards, against the limits in Discord's documentation."""

import re

from hunch.engine.limits import MAX_NUMBER
from hunch.engine.twists import TWISTS
from hunch.services.servers.settings import MAX_PLAY_CHANNELS
from hunch.store.scores import leaderboards as stored_scores
from tests.support.cards import WORST_NAME, check_card
from tests.support.world import text


def check_command(node):
    """Check a command, option or choice, and return its share of the 8,000 characters."""
    assert re.fullmatch(r"[a-z_-]{1,32}", node["name"])
    assert 1 < len(node["description"]) <= 100, node["name"]
    options, choices = node.get("options", []), node.get("choices", [])
    assert max(len(options), len(choices)) <= 25
    assert not (choices and node.get("autocomplete"))
    required = [bool(option.get("required")) for option in options]
    assert required == sorted(required, reverse=True)
    assert all(abs(node.get(bound, 0)) < 2**53 for bound in ("min_value", "max_value"))
    texts = [str(part) for choice in choices for part in (choice["name"], choice["value"])]
    assert all(1 <= len(part) <= 100 for part in texts)
    own = len(node["name"]) + len(node["description"]) + sum(map(len, texts))
    return own + sum(map(check_command, options))


async def test_the_command_tree_and_the_largest_cards_fit_discords_limits(world, admin):
    tree = [command.to_dict(world.bot.tree) for command in world.bot.tree.get_commands()]
    assert len(tree) <= 100
    assert all(check_command(command) <= 8000 for command in tree)
    assert all(command["contexts"] == [0] for command in tree)
    assert world.bot.intents.value == 1

    player = world.member("player", nick=WORST_NAME)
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
    for command in ("rules", "help", "play"):
        check_card(await player.do(command))
    for _ in range(59):
        board = check_card(await player.miss())
    modal = (await player.press(board, "Type")).modal
    (field,) = modal["components"]
    assert max(len(modal["title"]), len(field["label"])) <= 45
    assert len(field["description"]) <= 100
    await player.hit()
    assert "Correct" in text(check_card(world.posts()[-1]))

    for measure in ("points", "wins"):
        await world.write(stored_scores.add, player.id, {(measure, "all"): 10**12}, 0)
        check_card(await player.do("leaderboard", board=measure))
    for number in range(MAX_PLAY_CHANNELS + 1):
        channel = world.guild.create_text_channel(f"channel-{number}")
        saved = check_card(await admin.do("settings", allow_channel=channel))
    assert "at most 50 play channels" in text(saved)
    check_card(await admin.do("settings"))
    check_card(await player.do("play"))
