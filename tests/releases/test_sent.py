"""Buttons that a release sent, and notes that it left in the outbox, work in every later one."""

import json
from dataclasses import asdict

from hunch.services.core import outbox
from hunch.store.core import servers
from hunch_cogs.servers.log_cards import log_card
from tests.support.releases.stored import samples


def as_json(value):
    return json.loads(json.dumps(asdict(value), default=str))


async def test_every_custom_id_still_has_its_handler_and_its_arguments(world):
    for custom_id, meaning in samples("custom_ids.jsonl"):
        action, _ = world.bot.app.actions[custom_id.partition(":")[0]]
        assert as_json(action.read(custom_id)).items() >= meaning.items()
        assert action(**meaning).custom_id == custom_id


async def test_every_note_is_read_whole_and_has_its_handler(world):
    await world.write(servers.ensure)
    for lane, (kind, payload) in enumerate(samples("notes.jsonl"), 1_000):
        row = (world.guild.id, lane, kind, json.dumps(payload))
        world.sql("INSERT INTO outbox VALUES (?, ?, 1, ?, ?, 0, 0)", *row)
        note = (await world.write(outbox.next_delivery, lane)).note
        assert payload.items() <= as_json(note).items()
        assert type(note) in world.bot.app.sender.handlers
        if isinstance(note, outbox.Logged):
            assert log_card(note, {}).components()
    world.sql("DELETE FROM outbox")
