"""The first server's threads and other channels: what the bot is told of them, and may do there."""

import time

from tests.support.process import payloads

HOUR = 3_600


def age_of(message):
    return time.time() - ((int(message) >> 22) + 1_420_070_400_000) / 1000


class FakeChannels:
    def __init__(self, gateway):
        self._gateway = gateway
        self._threads, self._closed = {}, set()
        self.deleted = set()
        """The messages that have been deleted."""
        self.old_edits_capped = False
        self.retry_after = 600
        self.refused = []
        """The code of each post or edit that was refused."""

    async def add(self, channel, kind=payloads.TEXT, deny=0):
        made = payloads.other_channel(channel, kind, deny)
        if deny & payloads.VIEW_CHANNEL or (kind == payloads.VOICE and deny & payloads.CONNECT):
            self._closed.add(channel)
        sent = payloads.obfuscated(made) if deny & payloads.VIEW_CHANNEL else made
        await self._gateway.dispatch(0, "CHANNEL_CREATE", sent)
        return made

    async def add_thread(self, thread, kind=payloads.PUBLIC_THREAD, *, locked=False):
        """The bot hears nothing of a private one until it is invited."""
        self._threads[thread] = made = payloads.thread(thread, kind, locked=locked)
        if kind == payloads.PRIVATE_THREAD:
            self._closed.add(thread)
        else:
            await self._gateway.dispatch(0, "THREAD_CREATE", made)
        return made

    async def invite_the_bot(self, thread):
        self._closed.discard(thread)
        await self._gateway.dispatch(0, "THREAD_CREATE", self._threads[thread])

    async def remove_the_bot(self, thread):
        self._closed.add(thread)
        update = {"id": thread, "guild_id": payloads.guild_id(0), "member_count": 1}
        update["removed_member_ids"] = [payloads.APPLICATION]
        await self._gateway.dispatch(0, "THREAD_MEMBERS_UPDATE", update)

    async def archive(self, channel, *, archived=True):
        if self._state(channel).get("archived", archived) != archived:
            self._state(channel)["archived"] = archived
            await self._gateway.dispatch(0, "THREAD_UPDATE", self._threads[channel])

    def refusal(self, channel, edited):
        """The status and code that a post gets, or an edit of the message `edited`."""
        state = self._state(channel)
        rules = {
            (403, 50001): channel in self._closed,
            (404, 10008): edited and int(edited) in self.deleted,
            (400, 50083): edited and state.get("archived"),
            (403, 160005): state.get("locked"),
            (429, 30046): edited and self.old_edits_capped and age_of(edited) > HOUR,
        }
        if found := next((answer for answer, applies in rules.items() if applies), None):
            self.refused.append(found[1])
        return found

    def _state(self, channel):
        return self._threads.get(channel, {}).get("thread_metadata", {})
