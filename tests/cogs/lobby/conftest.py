import pytest

from tests.support.channel import hide_private_replies


@pytest.fixture(autouse=True)
def hidden_private_replies(monkeypatch):
    hide_private_replies(monkeypatch)
