"""Mends to simcord's page, which loses presses once the bot's clock runs by itself."""

import asyncio
from collections import defaultdict
from typing import Any, NamedTuple


class _Drawn(NamedTuple):
    """A message's components, and the first revision of a page that showed them."""

    components: Any
    since: int


def take_turns_with_the_browser(preview: Any) -> asyncio.Lock:
    """Make a click wait for a tick to end, since simcord fails one that lands during a tick."""
    turn, act = asyncio.Lock(), preview._action

    async def act_in_turn(*arguments: object) -> object:
        async with turn:
            return await act(*arguments)

    preview._action = act_in_turn
    return turn


def keep_late_presses(preview: Any) -> None:
    """Take a press from a page that is a moment behind, unless the pressed card has changed.

    simcord refuses it if any card has. It names a button by its place on the card, so a press on
    a changed card could land on another button.
    """
    publish, act = preview._publish, preview._action
    pages: defaultdict[str, dict[str, _Drawn]] = defaultdict(dict)

    def publish_and_note(page: Any, **options: object) -> None:
        publish(page, **options)
        before, pages[page.id] = pages[page.id], {}
        for message, shown in page.snapshot.get("messages", {}).items():
            old, now = before.get(message), _Drawn(shown["components"], page.revision)
            pages[page.id][message] = old if old and old.components == now.components else now

    async def act_if_unchanged(context: str, body: Any) -> object:
        match body:
            case {"target_id": str(message), "published_revision": int(seen)}:
                page = preview._get_page(context)
                if (drawn := pages[page.id].get(message)) and drawn.since <= seen:
                    body = body | {"published_revision": page.revision}
        return await act(context, body)

    preview._publish, preview._action = publish_and_note, act_if_unchanged
