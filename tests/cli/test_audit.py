import asyncio
import sqlite3
from contextlib import closing

import pytest

from hunch.cli import main
from tests.support.books import fill


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HUNCH_DATABASE", str(tmp_path / "hunch.db"))
    return tmp_path / "hunch.db"


def test_sound_books_pass(path, capsys):
    asyncio.run(fill(path))
    assert main(["audit"]) == 0
    assert capsys.readouterr().out == "Servers checked: 2. Mismatches: 0.\n"


@pytest.mark.parametrize(
    ("damage", "findings"),
    [
        (
            "UPDATE account SET balance = 871 WHERE guild_id = 2 AND kind = 'player'",
            ["sum to 1, not to 0", "player 7 holds 871, but its entries come to 870"],
        ),
        (
            "UPDATE game SET ended_at = 1 WHERE guild_id = 2",
            ["stake 1 holds 100 in escrow, but 0 is owed"],
        ),
        (
            "INSERT INTO purchase VALUES (2, 9, 7, 6, 40, NULL, NULL)",
            ["purchase 9 holds 0 in escrow, but 40 is owed"],
        ),
        (
            "INSERT INTO transfer VALUES (2, 50, 'k', 98, 99, 1, 'grant', NULL, NULL, 0)",
            ["transfer 50 names an account that does not exist"],
        ),
    ],
)
def test_each_mismatch_is_named_with_its_server(path, capsys, damage, findings):
    asyncio.run(fill(path))
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute(damage)
    assert main(["audit"]) == 1
    *lines, _ = capsys.readouterr().out.splitlines()
    for line, finding in zip(lines, findings, strict=True):
        assert line.startswith("Server 2: ")
        assert finding in line


def test_a_missing_database_is_an_error_and_is_not_created(path, capsys):
    assert main(["audit"]) == 2
    assert "no database" in capsys.readouterr().err
    assert not path.exists()
