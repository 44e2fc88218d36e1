"""What the tests of members' data share."""

import json

from hunch.services.upkeep.privacy import SERVER_GRACE_DAYS
from hunch.store import learn, moderation
from hunch.store import privacy as stored_privacy
from hunch.store.core import members
from hunch.store.games import doubts, racers
from hunch.store.moderation import Refund
from tests.support.economy import DAY, allow_payments, allow_stakes, buy, press, sell, stake
from tests.support.world import buttons

GRACE = SERVER_GRACE_DAYS * DAY


def tables_naming(world, someone):
    return {table for table, rows in world.dump().items() if str(someone.id) in repr(rows)}


async def do_everything(world, member):
    """Leave a row in every table of a player's that deleting erases, and a stake open."""
    await allow_stakes(world, member)
    await allow_payments(world)
    role = await sell(world, days=30)
    await world.admin.do("economy grant", member=member, amount="5", reason="for Alice Smith")
    await member.do("bonus")
    await member.win()
    await member.do("reverse")
    puzzle = await member.do("puzzle")
    await member.press(puzzle, buttons(puzzle)[0])
    await member.do("duel", member=world.bob)
    await world.bob.press(world.posts()[-1], "Accept")
    await member.press(world.posts()[-1], "Open my board")
    await member.hit()
    await world.bob.do("giveup")
    await world.wait(2)
    closing = await world.admin.do("season end", board="rating", role=role)
    await world.admin.press(closing, "End season 1")
    await world.change("remove_member_role", world.guild.id, member.id, role.id)
    await member.do("ladder")
    await member.hit()
    await member.do("pay", member=world.bob, amount="7")
    await buy(member)
    await stake(member)
    await member.miss()
    await world.write(doubts.save, await world.write(members.last_game, member.id), member.id, {0})
    await world.write(racers.save, 2, racers.Racer(member.id, points=10))
    await world.write(learn.save, member.id, learn.Learner(lessons=1))
    await world.write(moderation.add_refund, world.bob.id, Refund(member.id, 5, 0))
    assert tables_naming(world, member) >= set(stored_privacy.ERASED)
    return role


async def export(member):
    shown = await press(member, await member.do("privacy"), "export")
    assert shown.ephemeral
    (attachment,) = shown.response.attachments
    return json.loads(member.world.env.backend.cdn.get(attachment.url))
