"""/difficulty, /twist and /rules."""

from typing import Literal

from discord import app_commands

from hunch.services import typed_moves
from hunch.services.core.backend import Busy, Location
from hunch.services.core.refusals import ConflictingOptions, StillThinking
from hunch.services.games.modes.solo import Choice
from hunch.services.games.views import InPlay
from hunch.services.servers import channel_rules
from hunch.services.servers.presets import CUSTOM
from hunch.services.solo import free
from hunch.solver.base import NoModel
from hunch.solver.odds import win_chance
from hunch_cogs.core.cog import Cog, admin_group, answered, handles
from hunch_cogs.core.inputs import options
from hunch_cogs.core.request import Request
from hunch_cogs.servers.rules_cards import changed_card, rules_card
from hunch_cogs.servers.twist_options import chosen_settings, with_settings
from hunch_cogs.ui import actions
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.refusals import warning
from hunch_cogs.ui.translation import _

Scope = Literal["channel", "server"]

_WHERE = {
    "scope": "One channel (the default), or the server's default for all of them",
    "channel": "The channel, forum or thread (default: this one)",
}


class ChannelRulesCog(Cog):
    difficulty = admin_group("difficulty", "Set the range and attempts of a channel or the server")
    twist = admin_group("twist", "Turn twists on and off in a channel or the server")

    @difficulty.command(name="set", description="Choose a difficulty, or a range of your own")
    @app_commands.describe(
        preset="The difficulty; custom takes low, high and attempts",
        low="Custom: the lowest number (default 1)",
        high="Custom: the highest number",
        attempts="Custom: attempts before twists add theirs (default: what halving needs)",
        locked="Whether players must play these rules, and cannot pick their own",
        party_games="Whether members may open parties and set traps",
        **_WHERE,
    )
    @app_commands.choices(preset=[*options.DIFFICULTIES, *options.choices([CUSTOM])])
    @answered
    async def set_difficulty(
        self,
        request: Request,
        preset: str | None = None,
        low: options.Bound | None = None,
        high: options.Bound | None = None,
        attempts: options.Attempts | None = None,
        locked: bool | None = None,
        scope: Scope = "channel",
        channel: options.AnyChannel | None = None,
        party_games: bool | None = None,
    ) -> Card:
        chosen = None
        if (preset, low, high, attempts) != (None, None, None, None):
            chosen = channel_rules.choose_difficulty(preset or CUSTOM, low, high, attempts)
        elif locked is None and party_games is None:
            return warning(_("Nothing changed. Give a `preset`, a range with `high`, or `locked`."))
        location = _location(request, scope, channel)
        return await _saved(
            request,
            await request.write(
                channel_rules.set_difficulty, location, chosen, locked, party_games
            ),
        )

    @difficulty.command(name="reset", description="Go back to the inherited difficulty and lock")
    @app_commands.describe(**_WHERE)
    @answered
    async def reset_difficulty(
        self, request: Request, scope: Scope = "channel", channel: options.AnyChannel | None = None
    ) -> Card:
        location = _location(request, scope, channel)
        return await _saved(request, await request.write(channel_rules.reset_difficulty, location))

    @twist.command(name="on", description="Turn a twist on, or change its settings")
    @app_commands.describe(name="The twist", **_WHERE)
    @app_commands.choices(name=options.TWIST_NAMES)
    @with_settings
    @answered
    async def twist_on(
        self,
        request: Request,
        /,
        name: str,
        scope: Scope = "channel",
        channel: options.AnyChannel | None = None,
        **settings: float | None,
    ) -> Card:
        chosen, location = chosen_settings(settings), _location(request, scope, channel)
        return await _saved(
            request, await request.write(channel_rules.twist_on, location, name, chosen)
        )

    @twist.command(name="off", description="Turn a twist off, even if it is inherited")
    @app_commands.describe(name="The twist", **_WHERE)
    @app_commands.choices(name=options.TWIST_NAMES)
    @answered
    async def twist_off(
        self,
        request: Request,
        name: str,
        scope: Scope = "channel",
        channel: options.AnyChannel | None = None,
    ) -> Card:
        location = _location(request, scope, channel)
        return await _saved(request, await request.write(channel_rules.twist_off, location, name))

    @twist.command(name="reset", description="Go back to the inherited twists")
    @app_commands.describe(**_WHERE)
    @answered
    async def reset_twists(
        self, request: Request, scope: Scope = "channel", channel: options.AnyChannel | None = None
    ) -> Card:
        return await _saved(
            request,
            await request.write(channel_rules.reset_twists, _location(request, scope, channel)),
        )


async def _saved(request: Request, saved: channel_rules.RulesChanged) -> Card:
    return changed_card(saved, await chance_to_win(request, saved.rules))


async def chance_to_win(request: Request, channel: channel_rules.ChannelRules) -> float | None:
    """Return None if the solver has no time for these rules, or no model of a twist in them."""
    try:
        return await request.compute(win_chance, channel.rules)
    except (Busy, StillThinking, NoModel):
        return None


def _location(request: Request, scope: Scope, channel: Location | None) -> Location | None:
    if scope == "channel":
        return channel or request.caller.location
    if channel is not None:
        raise ConflictingOptions("scope: server", "channel")
    return None


class RulesCog(Cog):
    works_in_chats = True

    @app_commands.command(
        description="The range, attempts and twists of your game and of this channel"
    )
    @answered
    async def rules(self, request: Request) -> Card:
        return await self._card(request, await request.read(typed_moves.current_board))

    @handles(actions.ChannelRules)
    async def here(self, request: Request, _: actions.ChannelRules) -> Card:
        return request.if_private(await self._card(request, None))

    async def _card(self, request: Request, own: InPlay | None) -> Card:
        label = self.app.boards.of(own).label(own.heading) if own else ""
        return rules_card(await request.read(free.setup, Choice()), own, label)
