import calendar
import re
from pathlib import Path

from discord import app_commands

from hunch.cli import COMMANDS
from hunch.services.servers.presets import PRESETS, WEEK

DOCS = Path(__file__).parents[1] / "docs"


async def test_the_manual_lists_every_command(world):
    page = "".join(path.read_text(encoding="utf-8") for path in DOCS.glob("*.md"))
    slash = [
        f"/{command.qualified_name}"
        for command in world.bot.tree.walk_commands()
        if isinstance(command, app_commands.Command)
    ]
    names = [*slash, *(f"hunch {name}" for name in COMMANDS)]
    assert [name for name in names if not re.search(f"`{name}[ `]", page)] == []


def test_the_manual_gives_the_attempts_of_each_difficulty_and_each_daily():
    page = (DOCS / "playing.md").read_text(encoding="utf-8")
    given = dict(re.findall(r"^\| (\w+)[^|]*\|[^|]+\| (\d+) \|$", page, re.MULTILINE))
    games = PRESETS | dict(zip(calendar.day_name, WEEK, strict=True))
    assert {name: int(given[name]) for name in games} == {n: g.attempts for n, g in games.items()}
