"""Discord's limits on a message."""

from tests.support.world import components

WORST_NAME = "*@" * 16


def check_card(shown):
    parts = components(shown)
    assert len(parts) <= 40
    assert sum(len(part.get("content", "").encode("utf-16-le")) // 2 for part in parts) <= 4000
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    assert len(ids) == len(set(ids))
    assert all(len(custom_id) <= 100 for custom_id in ids)
    assert all(len(part.get("label", "")) <= 80 for part in parts)
    return shown
