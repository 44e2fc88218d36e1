"""Steps of a game that several tests take in a chat."""

import json
import re

from hunch.engine.game import start
from hunch.engine.rules import Rules
from tests.support.process.host import eventually


def game_on(board):
    return int(re.search(r'"guess:(\d+)', board.text)[1])


def secret_of(host, chat, game):
    """The game's first secret, which is right until a guess has been made."""
    ((rules, seed),) = host.sql(
        "SELECT rules, seed FROM game WHERE guild_id = ? AND id = ?", chat.key, game
    )
    return start(Rules.from_json(json.loads(rules), any_kind=True), seed).truth.secret


async def win(host, chat, board, player):
    """Win at the first guess, by the board's pop-up, since a friend has no commands."""
    return await chat.type_in(board, "guess", str(secret_of(host, chat, game_on(board))), player)


async def shown(chat, words):
    """Wait until a public card holds the words, and return it."""
    await eventually(lambda: any(words in card.text for card in chat.public))
    return next(card for card in chat.public if words in card.text)
