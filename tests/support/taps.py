"""Playing by a board's buttons."""

from tests.support.world import buttons


def numbers(shown):
    labels = (label.replace(",", "") for label in buttons(shown))
    return [int(label) for label in labels if label.isdigit()]


async def tap_the_middle(member, board):
    offered = numbers(board)
    return await member.press(board, buttons(board)[(len(offered) - 1) // 2])


async def tap_to_the_end(member, board):
    while numbers(board):
        board = await tap_the_middle(member, board)
    return board


async def tap_to(member, board, number):
    """A number of 1–100, by way of Any number."""
    await member.press(board, "Any number")
    tens = (number - 1) // 10 * 10
    await member.press(board, f"{tens + 1}–{tens + 10}")
    return await member.press(board, str(number))
