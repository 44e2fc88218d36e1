"""/hunch and /help."""

from discord import app_commands

from hunch.services import home
from hunch.services.daily import recap_pings
from hunch.services.duels.challenges import ReadyToStart
from hunch.services.economy import wallet
from hunch_cogs.core.cog import Cog, answered, handles
from hunch_cogs.core.request import Request
from hunch_cogs.duels.cards import ready_card
from hunch_cogs.home.cards import (
    chat_help_card,
    command_list,
    help_card,
    home_card,
    more_games_card,
    settings_card,
)
from hunch_cogs.ui import actions
from hunch_cogs.ui.card import Card


class HomeCog(Cog):
    works_in_chats = True

    @app_commands.command(description="Everything by buttons: games, scores and settings")
    @answered
    async def hunch(self, request: Request) -> Card:
        return await self.open(request, actions.Home())

    @app_commands.command(description="How to play")
    @answered
    async def help(self, request: Request) -> Card:
        commands = command_list(self.app.command_ids, admin=_is_admin(request))
        return await self._help(request, commands)

    @handles(actions.Help)
    async def show_help(self, request: Request, _: actions.Help) -> Card:
        """Show the help without the commands, which the reader may not have."""
        return request.if_private(await self._help(request, None))

    async def _help(self, request: Request, commands: str | None) -> Card:
        if request.caller.place.is_chat:
            return chat_help_card(commands, self.app.user_install_link)
        return help_card(await request.read(wallet.currency), commands)

    @handles(actions.Home)
    async def open(self, request: Request, _: actions.Home) -> Card:
        found, boards = await request.read(home.home), self.app.boards
        shown = home_card(
            found,
            request.caller.player,
            lambda view: boards.of(view).label(view.heading),
            self.app.user_install_link,
        )
        return request.if_private(shown)

    @handles(actions.ChooseBoard)
    async def continue_game(self, request: Request, _: actions.ChooseBoard) -> Card:
        found = await request.write(home.continue_game, int(request.chosen[0]))
        shown = (
            ready_card(found.progress)
            if isinstance(found, ReadyToStart)
            else self.show(request, found)
        )
        return request.if_private(shown)

    @handles(actions.MoreGames)
    async def more_games(self, request: Request, _: actions.MoreGames) -> Card:
        stakes = await request.read(home.takes_stakes)
        return request.if_private(more_games_card(request.caller.place, stakes=stakes))

    @handles(actions.OwnSettings)
    async def own_settings(self, request: Request, _: actions.OwnSettings) -> Card:
        ping, limits = await request.read(recap_pings.own), await request.read(home.needs_limits)
        return request.if_private(settings_card(ping, admin=_is_admin(request), limits=limits))


def _is_admin(request: Request) -> bool:
    return request.caller.place.has_admins and request.interaction.permissions.manage_guild
