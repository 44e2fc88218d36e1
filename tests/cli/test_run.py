import asyncio
import runpy
from pathlib import Path

import click
import discord

from hunch.cli.serve import run


def test_a_misplaced_token_is_named_by_run_and_doctor(hunch, tmp_path):
    (tmp_path / ".env.txt").write_text("DISCORD_TOKEN=sesame")
    for command, expected in (("run", 2), ("doctor", 1)):
        status, output = hunch(command)
        assert (status, ".env.txt has a token" in output) == (expected, True)


def test_run_py_starts_the_demo_only_if_no_token_is_anywhere(hunch, tmp_path, capsys):
    probe = runpy.run_path(str(Path(__file__).parents[2] / "run.py"))["PROBE"]
    for line, facts in (("", ["no-token"]), ("BOT_TOKEN=sesame", [])):
        (tmp_path / ".env").write_text(line)
        exec(probe)
        assert capsys.readouterr().out.split() == facts


def test_the_bot_is_given_the_privacy_policy(hunch, monkeypatch):
    def bot(*_, privacy_url, **__):
        raise click.ClickException(f"given {privacy_url}")

    monkeypatch.setattr(run, "Hunch", bot)
    monkeypatch.setattr(run, "start_logging", lambda *_, **__: None)
    monkeypatch.setattr(run.runtime, "run", asyncio.run)
    monkeypatch.setattr(discord.http.Route, "BASE", "http://127.0.0.1:1")
    outcome = hunch("run", DISCORD_TOKEN="a.b", HUNCH_PRIVACY_URL="https://example.com/privacy")
    assert outcome == (1, "hunch: given https://example.com/privacy\n")
