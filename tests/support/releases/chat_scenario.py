"""A DM and a group DM with games finished and open, and cards that the bot can no longer change.

This comes after the server's games, since `world.game` cannot tell two places' games apart.
"""

from hunch.services.games import dealing
from tests.support.chats import card_in, enter
from tests.support.games import nearest_legal


async def play(world, regular):
    """`regular` has installed the app, and plays on the server too."""
    friend, guest = world.member("friend"), world.member("guest")
    dm, group = world.dm(regular), world.group_dm(regular, friend, guest)
    await _guess(regular, dm, await regular.do("play", dm), hits=True)
    await _guess(regular, dm, await regular.do("play", dm, difficulty="code3"))

    await regular.do("daily", group)
    for member in (regular, friend):
        board = await member.press(card_in(group, world), "Play it")
        await _guess(member, group, board, hits=member is regular)
        await world.redrawn()

    await regular.do("duel", group, member=friend, best_of=3)
    board = await friend.press(card_in(group, world), "Accept")
    await _guess(friend, group, board, hits=True)
    await world.redrawn()

    await regular.do("party", group, kind="coop")
    await guest.press(card_in(group, world), "Join")
    await regular.press(card_in(group, world), "Start")
    await world.redrawn()

    # The bot loses its tokens, so it can neither move the cards' clocks nor delete the daily's.
    await world.restart(down_for=3_600)
    await world.wait(5)
    await regular.do("daily", group)


async def _guess(member, chat, board, hits=False):
    """Make one guess in the member's newest game in the chat."""
    world = member.world
    newest = "SELECT max(id) FROM game WHERE guild_id = ? AND player_id = ?"
    ((number,),) = world.sql(newest, -chat.id, member.id)
    game = (await world.backend.read(-chat.id, dealing.load, number)).game
    secret = game.truth.secret
    guess = secret if hits else nearest_legal(game.board, game.board.span.low, avoid=secret)
    await enter(member, board, game.rules.kind.text(guess))
