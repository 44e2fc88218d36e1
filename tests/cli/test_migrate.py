import pytest

from hunch.cli import main
from hunch.database.postgres import from_sqlite
from tests.support.databases import columns, sql
from tests.support.releases.stored import unpack


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HUNCH_DATABASE", str(tmp_path / "hunch.db"))
    return unpack(tmp_path / "hunch.db")


def contents(address):
    return {t: sorted(sql(address, f"SELECT * FROM {t}"), key=repr) for t in columns(address)}


def test_every_row_is_copied_and_the_copy_passes_the_audit(path, postgres, capsys, monkeypatch):
    url = postgres.new_database()
    assert main(["migrate", url.url]) == 0
    assert "they match" in capsys.readouterr().out
    assert contents(url) == contents(path)
    monkeypatch.setenv("HUNCH_DATABASE", url.url)
    assert main(["audit"]) == 0
    assert main(["migrate", str(path)]) == 2
    assert "already has Hunch's data" in capsys.readouterr().err
    assert contents(url) == contents(path)


def test_a_copy_that_differs_is_not_kept(path, postgres, capsys, monkeypatch):
    async def with_a_fault(file, server, table, advance):
        if table == "score":
            await server.execute("ALTER TABLE score ALTER value TYPE double precision")
        return await copy_table(file, server, table, advance)

    url, copy_table = postgres.new_database(), from_sqlite._copy_table
    monkeypatch.setattr(from_sqlite, "_copy_table", with_a_fault)
    assert main(["migrate", str(path), url.url]) == 2
    assert "score differs" in capsys.readouterr().err
    assert [table for table, rows in contents(url).items() if rows] == ["meta"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "Say where to copy to"),
        (["a.db", "b.db"], "one SQLite file and one"),
        (["mysql://me:sesame@127.0.0.1/db"], "not a database"),
        (["gone.db", "postgresql://me:sesame@127.0.0.1/db"], "no database at gone.db"),
    ],
)
def test_bad_usage_names_its_cause(path, capsys, arguments, cause):
    assert main(["migrate", *arguments]) == 2
    said = capsys.readouterr().err
    assert (cause in said, "sesame" in said) == (True, False)
