"""A crowd is acknowledged a few at a time, the urgent first, and never once its answer is ready."""

import asyncio
from types import SimpleNamespace

from hunch_cogs.core.deferrals import A_ROUND, Deferrals
from hunch_cogs.core.reply import Reply


async def test_the_order_of_acknowledgements():
    def reply(number):
        async def never_answered(**_):
            sent.append(number)
            await answered.wait()

        return Reply(SimpleNamespace(message=None, response=SimpleNamespace(defer=never_answered)))

    sent, answered, deferrals = [], asyncio.Event(), Deferrals()
    replies = [reply(number) for number in range(3 * A_ROUND)]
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
