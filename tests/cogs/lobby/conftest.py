import pytest

from tests.support.channel import hide_private_replies


@pytest.fixture
def full_results(monkeypatch):
    """In place of the usual one: these servers are as new ones are."""
    hide_private_replies(monkeypatch)
