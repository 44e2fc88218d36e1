"""A transaction never sees a cached row that one of its own statements has changed."""

import re
from typing import get_args

import pytest

from hunch.database import migrations, opening
from hunch.database.base import CachedTable
from hunch.store.core import members, servers


@pytest.mark.parametrize("method", ["run", "changes", "run_each"])
@pytest.mark.parametrize(
    ("sql", "streak"),
    [
        ("UPDATE member SET streak = 7 WHERE guild_id = $1", 7),
        ("WITH n AS (SELECT 7 AS v) UPDATE member SET streak = v FROM n WHERE guild_id = $1", 7),
        ('/* A note. */ update\n"member" set streak = 7 where guild_id = $1', 7),
        ("DELETE FROM guild WHERE id = $1", None),
    ],
)
async def test_a_read_sees_any_kind_of_write(address, method, sql, streak):
    async def job(tx):
        await servers.ensure(tx)
        await members.remember(tx, 5, "Ann")
        assert await members.find(tx, 5) is await members.find(tx, 5)
        await getattr(tx, method)(sql, [(1,)] if method == "run_each" else 1)
        return await members.find(tx, 5)

    async with opening.opened(address) as database:
        found = await database.write(1, 0, job)
    assert (found and found.streak) == streak


@pytest.mark.parametrize("engine", ["sqlite", "postgres"])
def test_no_trigger_changes_a_cached_table_when_another_is_written(engine):
    schema = "\n".join(migrations.scripts(engine))
    triggers = re.findall(
        r"(?s)CREATE (?:TRIGGER|FUNCTION)(.*?)\bBEGIN\b(.*?)\bEND(?:;|\s*\$\$)", schema
    )
    assert triggers
    for head, body in triggers:
        for table in get_args(CachedTable):
            if re.search(rf"(UPDATE|INTO|DELETE FROM) {table}\b", body):
                assert re.search(rf"ON {table}\b", head), head
    assert "ON UPDATE" not in schema
