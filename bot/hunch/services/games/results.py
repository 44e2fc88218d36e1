"""Tell a channel that a game has ended, with a card or a line in its rolling message."""

from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.services.core import calendar, outbox, posts
from hunch.services.core.outbox import Note
from hunch.services.core.posts import Post
from hunch.services.scores.achievements import Achievement
from hunch.services.servers import lobby
from hunch.store.core import allowances, servers
from hunch.store.core import outbox as stored_outbox
from hunch.store.core.allowances import Allowance
from hunch.store.core.places import Place
from hunch.store.core.servers import Results
from hunch.store.games import results as stored
from hunch.store.games.games import EVERYONE, SavedGame
from hunch.store.games.terms import RESTORED

MAX_RESULTS_WAITING = 20
"""Games can end in a channel faster than Discord lets the bot post there."""
MAX_LINES_WAITING = 100
CARDS_PER_DAY = 3
LUCKY_RANGE = 100

_COMMON = {Achievement.FIRST_FIND, Achievement.LIE_CATCHER, Achievement.MOVING_TARGET}


@dataclass(frozen=True)
class GameEnded(Note, kind="GameEnded"):
    game: int

    async def abandoned(self, tx: Tx) -> None:
        await stored.mark_posted(tx, self.game, posted=False)


@dataclass(frozen=True)
class ResultShared(GameEnded, kind="ResultShared"):
    """A result gets its own card because its player shared it, or because it is remarkable."""


@dataclass(frozen=True)
class ResultsPost(Post, kind="results"):
    """The latest rolling message of results in a channel."""

    channel: int


async def announce(
    tx: Tx, saved: SavedGame, *, an_event: bool = False, plain: bool = False
) -> None:
    """Post the result as the server's settings ask.

    Where results are gathered into lines, three kinds of game still get a card: `an_event` that an
    admin put on, a game that an admin stopped, and a few remarkable games a day.

    By default a `plain` game gets no line unless it is remarkable. Its losses are left out as well
    as its wins, or the channel would see only losses.
    """
    await lobby.check_soon(tx, saved.channel)
    results = (await servers.settings(tx)).results
    by_an_admin = saved.terms.stopped_for not in (None, RESTORED)  # A card shows the reason.
    if results is Results.OFF or not Place.of(tx).lets_the_bot_post:
        return
    if results is Results.FULL:
        if saved.player == EVERYONE or await has_room(tx, saved.channel):
            await post_once(tx, saved.channel, GameEnded(saved.id))
    elif an_event or by_an_admin or (_is_remarkable(saved) and await _take_daily_card(tx)):
        await post_once(tx, saved.channel, ResultShared(saved.id))
    elif results is Results.BRIEF or not plain or _is_remarkable(saved):
        if await stored.lines_waiting(tx, saved.channel) < MAX_LINES_WAITING:
            await stored.add_line(tx, saved.channel, saved.id)
        await posts.ensure_shown(tx, saved.channel, ResultsPost(saved.channel))


async def has_room(tx: Tx, channel: int) -> bool:
    return await stored_outbox.length(tx, channel) < MAX_RESULTS_WAITING


async def post_once(tx: Tx, channel: int, note: GameEnded) -> bool:
    """Queue the game's card, and return False if it has had one already."""
    if first := await stored.mark_posted(tx, note.game):
        await outbox.send(tx, channel, note)
    return first


async def player_gone(tx: Tx, player: int) -> None:
    await stored.remove_lines_of(tx, player)


async def channel_gone(tx: Tx, channel: int) -> None:
    for shown in (False, True):
        await stored.remove_lines(tx, channel, shown=shown)


def _is_remarkable(saved: SavedGame) -> bool:
    """Return whether the game was won at the first try, or earned a rare achievement."""
    board = saved.game.board
    at_once = len(board.rows) == 1 and len(board.rules.secrets) >= LUCKY_RANGE
    earned = set(saved.reward.achievements if saved.reward else ()) - _COMMON
    return board.won and (at_once or bool(earned))


async def _take_daily_card(tx: Tx) -> bool:
    """Count a card for a remarkable game, and return whether today's limit allows it."""
    today = await calendar.today(tx)
    return await allowances.add(tx, EVERYONE, Allowance.CARDS, today, 1) <= CARDS_PER_DAY
