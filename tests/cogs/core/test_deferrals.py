"""A crowd is acknowledged a few at a time, the urgent first, and never once its answer is ready."""

import asyncio
from types import SimpleNamespace

from hunch_cogs.core.replies import reply
from hunch_cogs.core.replies.deferrals import A_ROUND, Deferrals


async def test_the_order_of_acknowledgements(monkeypatch):
    async def slow_discord(interaction, **_):
        sent.append(interaction.id)
        await answered.wait()

    monkeypatch.setattr(reply, "call_back_later", slow_discord)
    sent, answered, deferrals = [], asyncio.Event(), Deferrals()
    replies = [
        reply.Reply(SimpleNamespace(id=number, message=None)) for number in range(3 * A_ROUND)
    ]
    for each in replies:
        deferrals.early(each)
    deferrals.urgent(replies[-1])
    replies[0].is_ready = True
    await asyncio.sleep(0)
    assert sum(each.deferred for each in replies) == A_ROUND
    for _ in range(4):
        await asyncio.sleep(0)
    assert sent == [3 * A_ROUND - 1, *range(1, 3 * A_ROUND - 1)]
    answered.set()
    await asyncio.gather(*(each.defer() for each in replies[1:]))
