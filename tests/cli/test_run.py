import asyncio

import click
import discord

from hunch.cli.serve import run


def test_the_bot_is_given_the_privacy_policy(hunch, monkeypatch):
    def bot(*_, privacy_url, **__):
        raise click.ClickException(f"given {privacy_url}")

    monkeypatch.setattr(run, "Hunch", bot)
    monkeypatch.setattr(run, "start_logging", lambda *_, **__: None)
    monkeypatch.setattr(run.runtime, "run", asyncio.run)
    monkeypatch.setattr(discord.http.Route, "BASE", "http://127.0.0.1:1")
    outcome = hunch("run", DISCORD_TOKEN="a.b", HUNCH_PRIVACY_URL="https://example.com/privacy")
    assert outcome == (1, "hunch: given https://example.com/privacy\n")
