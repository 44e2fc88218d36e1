"""The names that the manual shows, and what counts as breaking one."""

import json
import logging
import subprocess
import sys

import click
from prometheus_client.parser import text_string_to_metric_families

from hunch import cli
from hunch.cli.serve import process
from hunch.cli.serve.metrics import Metrics
from hunch.settings import Settings
from hunch_cogs.core.outcomes import Outcome

_POSITION = {"rules": {"low": 1, "high": 20, "attempts": 5, "chaos": {}}, "history": [[9, "lower"]]}
JSON_COMMANDS = {
    "odds": (["--high=20", "--attempts=3", "--prize=5", "--cost=1", "--stake=100"], ""),
    "simulate": (["--games=1", "--high=9"], ""),
    "solve": ([], f"{json.dumps(_POSITION)}\nnot a position"),
}


def breaks(released, today, path=""):
    """What `today` has lost. It may add anything, widen a bound, and require less."""
    if not isinstance(released, dict):
        if isinstance(released, list):
            return [f"{path}: {item} is gone" for item in released if item not in today]
        return [] if released == today else [f"{path}: {released} became {today}"]
    found = []
    for key, was in released.items():
        now, where = today.get(key), f"{path} {key}".strip()
        if key == "requires":
            found += [f"{where} {name} too" for name in now if name not in was]
        elif key in ("least", "most"):
            sign = 1 if key == "least" else -1
            narrowed = now is not None and (was is None or sign * now > sign * was)
            found += [f"{where}: {was} became {now}"] * narrowed
        else:
            found += breaks(was, now, where) if key in today else [f"{where} is gone"]
    return found


def keys(value, path=""):
    """The path to every key of a JSON value, however deep."""
    if isinstance(value, list):
        return {found for item in value for found in keys(item, path)}
    if not isinstance(value, dict):
        return set()
    paths = {key: f"{path}.{key}".lstrip(".") for key in value}
    return set(paths.values()).union(*(keys(value[key], at) for key, at in paths.items()))


async def of_the_bot(world):
    tree = world.bot.tree
    metrics = Metrics(world.bot.app, lambda: True)
    metrics.observe("/play", "answered", 1)
    families = text_string_to_metric_families((await metrics.page()).decode())
    return {
        "slash commands": {
            name: described
            for command in tree.get_commands()
            for name, described in _slash(command.to_dict(tree), "/")
        },
        "metrics": {
            sample.name: sorted(sample.labels)
            for family in families
            for sample in family.samples
            if sample.name.startswith("hunch_") and not sample.name.endswith("_created")
        },
        "metric outcomes": sorted(map(str, Outcome)),
    }


def of_the_command_line():
    context = click.Context(cli.hunch)
    commands = {name: cli.hunch.get_command(context, name) for name in cli.COMMANDS}
    logged = logging.makeLogRecord({"exc_info": (ValueError, ValueError(), None)})
    return {
        "command line": {name: _flags(each) for name, each in (commands | {"": cli.hunch}).items()},
        "command line JSON": {name: _printed(name, *how) for name, how in JSON_COMMANDS.items()},
        "settings": sorted(field.alias for field in Settings.model_fields.values()),
        "log fields": sorted(json.loads(process._RedactingJson(()).format(logged))),
    }


def _slash(node, prefix):
    name, options = prefix + node["name"], node.get("options", [])
    if any(option["type"] in (1, 2) for option in options):
        for below in options:
            yield from _slash(below, f"{name} ")
        return
    described = {
        option["name"]: {
            "type": option["type"],
            "least": option.get("min_value", option.get("min_length")),
            "most": option.get("max_value", option.get("max_length")),
            "takes": [c["value"] for c in option.get("choices", [])]
            or option.get("channel_types", []),
        }
        for option in options
    }
    yield name, {"requires": [o["name"] for o in options if o.get("required")], **described}


def _flags(command):
    arguments = [p for p in command.params if isinstance(p, click.Argument)]
    options = [p for p in command.params if isinstance(p, click.Option)]
    return {
        "requires": [p.name for p in command.params if p.required],
        "arguments": [f"{place}: {argument.name}" for place, argument in enumerate(arguments, 1)],
        "flags": sorted(
            flag + ("" if option.is_flag else " VALUE")
            for option in options
            for flag in (*option.opts, *option.secondary_opts)
        ),
    }


def _printed(name, arguments, typed):
    command = [sys.executable, "-m", "hunch", name, "--json", *arguments]
    said = subprocess.run(command, input=typed, capture_output=True, text=True, check=True).stdout
    return sorted(keys([json.loads(line) for line in said.splitlines()]))
