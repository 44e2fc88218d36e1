"""What the tests of coins share."""

import re

from hunch.services.economy import audit
from hunch.store.core import servers
from hunch.store.economy import ledger
from hunch.store.economy.ledger import MINT, Reason, wallet_of
from tests.support.world import components, text

DAY = 86_400
GRANT_ROLE = ("PUT", "/guilds/*/members/*/roles/*")
REVOKE_ROLE = ("DELETE", "/guilds/*/members/*/roles/*")


async def give(member, amount):
    world = member.world
    await world.write(servers.ensure)
    key = world.env.backend.snowflake()
    await world.write(ledger.transfer, key, MINT, wallet_of(member.id), amount, Reason.GRANT, None)


async def configure(world, **settings):
    said = await world.admin.says("economy set", **settings)
    assert "saved" in said or "already" in said, said


async def allow_payments(world, **settings):
    await configure(world, account_days=0, member_days=0, **settings)


async def allow_stakes(world, *funded, **settings):
    await configure(world, stakes=True, **settings)
    for member in funded:
        await give(member, 1_000)


def button(shown, action):
    """The custom id of the card's first button for this action."""
    ids = (part["custom_id"] for part in components(shown) if "custom_id" in part)
    return next(custom_id for custom_id in ids if custom_id.split(":")[0] == action)


async def press(member, shown, action):
    return await member.press(shown, custom_id=button(shown, action))


def pay_table(offer):
    rows = re.findall(r"^ *\d+ +([\d,]+) +(?:under )?[\d.]+%$", text(offer), re.MULTILINE)
    return [int(payout.replace(",", "")) for payout in rows]


async def stake(member, amount=100, where=None, **options):
    """Accept a stake, and return the pay table that was shown."""
    offer = await member.do("play", where, stake=str(amount), **options)
    table = pay_table(offer)
    await press(member, offer, "stake")
    return table


async def sell(world, price=100, **options):
    role = world.guild.create_role("Sleuth")
    await world.env.settle()
    assert role.mention in await world.admin.says(
        "economy sell", role=role, price=str(price), **options
    )
    return role


async def buy(member):
    return text(await press(member, await member.do("shop"), "buy"))


def has_role(member, role):
    world = member.world
    return role.id in world.env.backend.get_member(world.guild.id, member.id).role_ids


async def erase(member):
    menu = await member.do("privacy")
    await press(member, menu, "erase?")
    await press(member, menu, "erase")


async def open_log(world):
    channel = world.guild.create_text_channel("log")
    await world.admin.do("settings", log_channel=channel)
    return lambda: text(world.posts(channel)[-1])


async def until_midnight(world, plus=0):
    await world.wait(DAY - world.now % DAY + plus)


def in_escrow(world):
    held = "kind IN ('stake', 'wager', 'purchase')"
    return world.sql(f"SELECT coalesce(sum(balance), 0) FROM account WHERE {held}")[0][0]


async def books_balance(world):
    return await world.write(audit.mismatches) == []
