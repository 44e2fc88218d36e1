"""What the tests of chats share."""

from tests.support.cards import check_card
from tests.support.world import buttons, text

TOKEN_LIFE = 15 * 60


def card_in(chat, world):
    """Return the newest card that everyone in the chat can see."""
    return check_card([post for post in world.posts(chat) if post.components][-1])


def cards_in(chat, world):
    return [text(post) for post in world.posts(chat) if post.components]


async def enter(member, board, guess):
    """Make a guess on a board by its pop-up, as one who has no commands must."""
    return await member.submit(await member.press(board, "Type"), guess)


async def solve(member, board):
    assert "Type" in buttons(board)
    game = member.game
    return await enter(member, board, game.rules.kind.text(game.truth.secret))
