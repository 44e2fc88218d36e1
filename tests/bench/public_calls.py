"""Whether each private call into discord.py earns its place: Hunch beside itself without it.

Run: python -m tests.bench.public_calls
"""

import asyncio
import itertools
import sys
from statistics import median

import discord
from discord import ui

from hunch.cli import main
from hunch_cogs.core.replies import reply
from hunch_cogs.ui.card import Card
from tests.support.bench.load import capacity, running, warm
from tests.support.bench.tables import show

TURNS = 3


async def respond(interaction, card, *, replaces):
    if replaces:
        await interaction.response.edit_message(view=card.view())
    else:
        await interaction.response.send_message(view=card.view(), ephemeral=not card.public)


def item(part):
    below = map(item, part.get("components", ()))
    match discord.ComponentType(part["type"]):
        case discord.ComponentType.container:
            return ui.Container(*below, accent_colour=part["accent_color"])
        case discord.ComponentType.action_row:
            return ui.ActionRow(*below)
        case discord.ComponentType.button:
            return ui.Button(label=part["label"], custom_id=part["custom_id"])
        case discord.ComponentType.separator:
            return ui.Separator(visible=False)
    return ui.TextDisplay(part["content"])


def view_of_items(card):
    view = ui.LayoutView(timeout=None).add_item(item(*card.components()))
    view.stop()
    return view


def public_replies():
    reply.call_back = respond


def public_replies_and_views():
    public_replies()
    Card.view = view_of_items


VARIANTS = {"as_it_is": lambda: None} | {
    change.__name__: change for change in (public_replies, public_replies_and_views)
}


async def compare():
    runs = {name: [] for name in VARIANTS}
    for _, name in itertools.product(range(TURNS), VARIANTS):
        async with running(name, module="tests.bench.public_calls") as host:
            await warm(host)
            runs[name].append(await capacity(host))
    rates = {name: median(rate for rate, _ in found) for name, found in runs.items()}
    rows = (
        [
            name.replace("_", " ").capitalize(),
            f"{rates[name] / rates['as_it_is']:.2f}×",
            f"{1e3 * median(cpu for _, cpu in found):.2f} ms",
        ]
        for name, found in runs.items()
    )
    show(["Hunch", "Commands a second", "Processor time each"], *rows)


if __name__ == "__main__":
    if sys.argv[1:]:
        VARIANTS[sys.argv[1]]()
        sys.exit(main(["run"]))
    asyncio.run(compare())
