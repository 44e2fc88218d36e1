"""Post results in a channel, as cards or as lines of one rolling message."""

from contextlib import suppress
from dataclasses import replace

from cachetools import LRUCache

from hunch.services.core.outbox import Delivery
from hunch.services.games import rolling_results, sharing, views
from hunch.services.games.refusals import NoSuchGame
from hunch.services.games.results import GameEnded, ResultShared, ResultsPost
from hunch.services.games.rolling_results import MAX_LINES, Lines
from hunch.services.games.views import Finished
from hunch_cogs.core.app import App
from hunch_cogs.core.cog import Cog, delivers, draws, handles
from hunch_cogs.core.delivery.post_updater import Drawing, PostLocation
from hunch_cogs.core.delivery.scroll_tracker import age_of
from hunch_cogs.core.request import Request
from hunch_cogs.ui import actions
from hunch_cogs.ui.buttons import home_button, play_button
from hunch_cogs.ui.card import Card, Tone, card, room_beside
from hunch_cogs.ui.game import transcript
from hunch_cogs.ui.languages import Language
from hunch_cogs.ui.translation import _, for_everyone, language

GATHER_SECONDS = 3
ROLLS_FOR_SECONDS = 6 * 3_600
UNDER_CHAT_FOR_SECONDS = 3_600
"""Any chat at all buries the message, but only once the message is this old."""
BURIED_UNDER_LINES = 60
MAX_CACHED_MESSAGES = 1_000

_Rolling = tuple[int, int, Language]
"""A rolling message is cached by its channel, the server's revision and the language."""


class ResultsCog(Cog):
    works_in_chats = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._written: LRUCache[_Rolling, dict[int, str]] = LRUCache(MAX_CACHED_MESSAGES)
        """The lines of each rolling message are cached, so that an edit replays no old game."""

    @handles(actions.ShareResult)
    async def share(self, request: Request, pressed: actions.ShareResult) -> Card:
        request.require_can_post()
        if view := await request.write(sharing.share, pressed.game):
            with for_everyone():
                return replace(self.app.boards.of(view).shared(view), public=True)
        return shared_card()

    @delivers(GameEnded)
    async def post_result(self, delivery: Delivery, note: GameEnded) -> None:
        if view := await self._finished(delivery, note.game):
            await self.app.sender.post(delivery, self.app.boards.of(view).result(view))

    @delivers(ResultShared)
    async def post_shared(self, delivery: Delivery, note: ResultShared) -> None:
        if view := await self._finished(delivery, note.game):
            await self.app.sender.post(delivery, self.app.boards.of(view).shared(view))

    @draws(ResultsPost, rolling_results.of)
    async def draw_results(self, where: PostLocation, lines: Lines) -> Drawing:
        if not (lines.shown or lines.waiting):  # Their players have deleted their data.
            return Drawing(None, kept_seconds=0)
        is_full = len(lines.shown) >= MAX_LINES
        starts_new = bool(lines.waiting) and (is_full or await self._is_buried(where))
        kept = [] if starts_new else lines.shown
        added = lines.waiting[: MAX_LINES - len(kept)]
        return Drawing(
            rolling_card(await self._texts(where, kept + added, lines.revision)),
            GATHER_SECONDS,
            in_use=bool(added),
            moves_down=starts_new,
            keeps_old_message=starts_new,
            then=lambda tx: rolling_results.added(
                tx, where.channel, added, to_new_message=starts_new
            ),
        )

    async def _texts(self, where: PostLocation, games: list[int], revision: int) -> list[str]:
        key = (where.channel, revision, language())
        known = self._written.get(key, {})
        new = [game for game in games if game not in known]
        for view in await self.backend.read(where.guild, rolling_results.finished, new):
            known[view.heading.id] = self.app.boards.of(view).line(view)
        self._written[key] = texts = {game: known[game] for game in games if game in known}
        return list(texts.values())

    async def _is_buried(self, where: PostLocation) -> bool:
        if (message := where.message) is None:
            return False
        channel = where.channel
        scrolling, age = self.app.sender.scrolling, age_of(message)
        return (
            age >= ROLLS_FOR_SECONDS
            or scrolling.lines_under(channel, message) >= BURIED_UNDER_LINES
            or (age >= UNDER_CHAT_FOR_SECONDS and await scrolling.chat_under(channel, message))
        )

    async def _finished(self, delivery: Delivery, game: int) -> Finished | None:
        with suppress(NoSuchGame):  # Its player has deleted their data.
            view = await self.backend.read(delivery.guild, views.view_by_id, game)
            return view if isinstance(view, Finished) else None
        return None


def rolling_card(lines: list[str]) -> Card:
    title = f"### {_('Latest games')}"
    return card(f"{title}\n{transcript.fitted(lines, room_beside(title) - 1)}", [play_button()])


def shared_card() -> Card:
    return card(
        _("I am posting your result in this channel."),
        [play_button(), home_button()],
        tone=Tone.GOOD,
    )
