import asyncio
import os

import platformdirs
import pytest

from hunch.cli import main
from tests.support.books import fill


@pytest.fixture
def hunch(tmp_path, monkeypatch, capsys):
    """Runs a command in an empty folder, with no setting of the developer's own."""
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith(("HUNCH_", "DISCORD_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: tmp_path)
    monkeypatch.setenv("HUNCH_DATABASE", str(tmp_path / "hunch.db"))

    def call(*arguments, **settings):
        with monkeypatch.context() as changed:
            for name, value in settings.items():
                changed.setenv(name, str(value))
            status = main([*map(str, arguments)])
        return status, "".join(capsys.readouterr())

    return call


@pytest.fixture
def database(tmp_path):
    """On each of two servers: 870 in a balance, 100 on an open stake and 30 on a purchase."""
    asyncio.run(fill(tmp_path / "hunch.db"))
    return tmp_path / "hunch.db"
