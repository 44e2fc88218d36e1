"""Members who play codes by their digit buttons."""

from tests.support.cards import check_card


def text_of(game, code=None):
    return game.rules.kind.text(game.truth.secret if code is None else code)


def wrong_code(game):
    """The lowest code that is neither the secret nor already tried."""
    tried = {game.truth.secret, *(row.guess for row in game.board.rows)}
    return text_of(game, next(code for code in game.rules.secrets if code not in tried))


async def tap_code(member, shown, code):
    for digit in code:
        shown = check_card(await member.press(shown, digit))
    return shown


def fitting(board):
    """The codes that fit every answer, by the engine's rules alone."""
    fits = board.rules.kind.fits
    return [code for code in board.rules.secrets if all(fits(code, row) for row in board.rows)]
