"""`hunch demo`."""

import asyncio
import importlib.util
import tempfile
from pathlib import Path

import click

from hunch import settings
from hunch.cli.serve.process import start_logging
from hunch_cogs.ui.languages import ENGLISH, LANGUAGES


@click.command()
@click.option("--port", type=click.IntRange(1, 65_535), help="The loopback port (default: any).")
@click.option("--browser/--no-browser", default=True, help="Open the demo in a browser.")
@click.option(
    "--language",
    type=click.Choice(list(LANGUAGES)),
    default=ENGLISH.code,
    show_default=True,
    help="The members' and the server's language, by Discord's code.",
)
@click.option(
    "--group-chat",
    is_flag=True,
    help="Show a group chat in which one person has installed Hunch, in place of a server.",
)
def demo(port: int | None, language: str, *, browser: bool, group_chat: bool) -> None:
    """Play in a browser, with no token and no Discord.

    The real bot runs against a simulated Discord, on a SQLite file of its own that is removed
    afterwards.
    """
    if not all(importlib.util.find_spec(module) for module in ("simcord", "markdown_it", "av")):
        raise click.UsageError('The demo is an extra: in a clone, run pip install ".[demo]"')
    from hunch.cli.demo.simulator import serve_demo

    typing = settings.load_only("HUNCH_TYPED_GUESSES").typed_guesses
    start_logging("WARNING")
    with tempfile.TemporaryDirectory(prefix="hunch-demo-") as folder:
        path = Path(folder) / "demo.db"
        try:
            asyncio.run(
                serve_demo(path, port, typing, language, browser=browser, group_chat=group_chat)
            )
        except OSError as error:
            raise click.UsageError(f"Cannot start the demo: {error.strerror or error}") from None
