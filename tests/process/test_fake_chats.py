"""The fake Discord holds the bot to Discord's rules for chats, or the other tests show nothing."""

import aiohttp

from tests.support.process.fake_chats import Chat

AGENT = {"User-Agent": "DiscordBot (https://example.org, 1)"}


async def test_a_token_reaches_only_its_own_messages_five_times_and_for_a_while(discord):
    chat = Chat(discord, 900)
    discord.commands = [{"name": "play", "contexts": [2], "integration_types": [1]}]

    async def call(method, path, **body):
        async with aiohttp.request(method, discord.api_url + path, json=body, headers=AGENT) as got:
            return (await got.json())["code"] if got.status >= 400 else None

    async def token_of(delivery, callback):
        interaction = await delivery
        await call("POST", f"/interactions/{interaction}/token/callback", type=callback, data={})
        return f"/webhooks/11/chat-secret-{interaction}"

    command = await token_of(chat.deliver("play"), 4)
    (card,) = chat.public
    took_over = await token_of(chat.deliver_press(card, "any", 45), 6)
    answered_anew = await token_of(chat.deliver_press(card, "any", 45), 4)
    assert await call("PATCH", f"{took_over}/messages/@original", content="redrawn") is None
    assert await call("PATCH", f"{answered_anew}/messages/@original", content="other") is None
    for token in (took_over, answered_anew):
        assert await call("PATCH", f"{token}/messages/{card.id}", content="by id") == 10008
    assert await call("PATCH", f"/channels/900/messages/{card.id}", content="as the bot") == 50001
    assert card.body == {"content": "redrawn"}

    chat.forces_privacy = True
    assert [await call("POST", command) for _ in range(6)] == [None] * 5 + [40094]
    assert (len(chat.messages), len(chat.public)) == (7, 2)
    chat.expire_tokens()
    assert await call("DELETE", f"{command}/messages/@original") == 50027
