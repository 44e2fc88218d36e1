import pytest
from simcord.backend import errors
from simcord.http import router


@pytest.fixture(autouse=True)
def no_commands_where_the_app_was_removed(monkeypatch):
    """Discord refuses to list them for such a server. simcord lists none, as if it had the app."""

    def guild_commands(request):
        if request.int_arg("guild_id") not in request.backend.guilds:
            raise errors.missing_access()
        return []

    path = ["applications", "{application_id}", "guilds", "{guild_id}", "commands"]
    monkeypatch.setitem(router._ROUTES, "GET", [(path, guild_commands), *router._ROUTES["GET"]])
