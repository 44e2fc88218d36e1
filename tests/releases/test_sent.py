"""The lasting cards that a release posted, and the notes that it left unsent, go on working."""

import json
from pathlib import Path

import pytest

from hunch.database import opening
from hunch.services.core import outbox
from hunch.services.core.backend import Backend
from hunch.services.core.posts import DeleteMessage, Post, Redraw
from hunch.services.core.queues.workers import Workers, on_a_thread
from hunch.store.core import stored_json
from hunch_cogs.servers.log_cards import log_card
from tests.support.databases import sql
from tests.support.releases.stored import (
    DUMPS,
    FOLDER,
    format_of,
    restore,
    samples,
    try_each,
    unpack,
)


def pytest_generate_tests(metafunc):
    try_each(metafunc, since=18)


async def test_the_buttons_of_the_lobby_the_welcome_and_open_events_still_work(world):
    for custom_id, meaning in samples("custom_ids.jsonl"):
        action, _ = world.bot.app.actions[custom_id.partition(":")[0]]
        pressed = action.read(custom_id)
        assert {name: getattr(pressed, name) for name in meaning} == meaning


@pytest.fixture
async def upgraded(address):
    """The second release's database, with one of each of its notes unsent, in lanes from 1,000."""
    if isinstance(address, Path):
        unpack(address, FOLDER / "format-0010.sqlite")
    else:
        restore(address, next(dump for dump in DUMPS if dump.stem == "postgres-0008"))
    ((server,),) = sql(address, "SELECT id FROM guild")
    before = dict(sql(address, "SELECT topic, message_id FROM post"))
    for lane, (kind, payload) in enumerate(samples("notes-0010.jsonl"), 1_000):
        row = (server, lane, kind, json.dumps(payload))
        sql(address, "INSERT INTO outbox VALUES (?, ?, 1, ?, ?, 0, 0)", *row)
    async with opening.opened(address) as database:
        yield Backend(database, lambda: 2**31, Workers(on_a_thread)), server, before


async def test_the_cards_of_what_was_under_way_are_still_kept_up(upgraded, address):
    *_, before = upgraded
    kept = dict(sql(address, "SELECT topic, message_id FROM post"))
    for topic in ("duel 3", "party 3", "party 4", "tournament 3", "trap 33"):
        assert kept[topic] == before[topic]
    assert kept["round 3"] == before["round 3 1"]
    assert kept["race 36"] is None  # The lobby shows it.
    kinds = {Post.named(topic).kind for topic, message in kept.items() if message}
    assert {"lobby", "results", "board"} <= kinds
    assert not {"duel 2", "party 2"} & kept.keys()  # These were over.
    assert sql(address, "SELECT 1 FROM deadline WHERE subject = 'posts'")


async def test_no_unsent_note_is_lost(upgraded, address):
    backend, server, _ = upgraded
    announced = {t for (t,) in sql(address, "SELECT topic FROM post WHERE announced_version = 1")}
    assert announced == {
        *("duel 1", "party 1", "reminder 1", "result 1", "round 1"),
        *("role 138 141 True", "welcome"),
    }
    lanes = sql(address, "SELECT DISTINCT lane FROM outbox")
    notes = [(await backend.read(server, outbox.next_delivery, lane)).note for (lane,) in lanes]
    assert DeleteMessage(2) in notes
    assert {note.kind for note in notes} >= {"AwardRole", "GrantRole", "RecapDue", "GameEnded"}
    assert all(log_card(n, {}).components() for n in notes if isinstance(n, outbox.Logged))


@pytest.fixture
def unsent(stored, placed, facts):
    """Leave one of each note that is new in the stored database's release, in lanes from 1,000."""
    lanes = dict(enumerate(samples(f"notes-{format_of(stored):04}.jsonl"), 1_000))
    for lane, (kind, payload) in lanes.items():
        row = (facts["server"], lane, kind, json.dumps(payload))
        sql(placed, "INSERT INTO outbox VALUES (?, ?, 1, ?, ?, 0, 0)", *row)
    return lanes


async def test_newer_notes_and_the_topics_of_cards_can_be_read(unsent, backend, placed, facts):
    topics = [topic for (topic,) in sql(placed, "SELECT topic FROM post")]
    for lane, (kind, payload) in unsent.items():
        note = (await backend.read(facts["server"], outbox.next_delivery, lane)).note
        assert note.kind == kind
        assert json.loads(stored_json.write(note)).items() >= payload.items()
        if isinstance(note, outbox.Logged):
            assert log_card(note, {}).components()
        elif isinstance(note, Redraw):
            topics.append(note.topic)
    assert [Post.named(topic).topic for topic in topics] == topics
