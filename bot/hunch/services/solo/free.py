"""Starting a game with /play, under the channel's rules or the player's own choice."""

from dataclasses import dataclass, replace

from hunch.database.base import Tx
from hunch.engine.rules import Rules
from hunch.engine.twists import TWISTS, Adaptive, Twist
from hunch.services.core.backend import Caller
from hunch.services.games import dealing, moves, views
from hunch.services.games.modes.solo import Choice, SoloMode, SoloTerms
from hunch.services.games.modes.staked import StakedMode
from hunch.services.games.views import GameView
from hunch.services.servers import channel_rules, play_channels
from hunch.services.servers.channel_rules import ChannelRules
from hunch.services.solo.refusals import RulesLocked
from hunch.store.core import members, unranked
from hunch.store.economy import settings as economy_settings
from hunch.store.economy.settings import Economy

MODES = (SoloMode.name, StakedMode.name)
"""The modes that /play starts. A player has one such game open at most."""


@dataclass(frozen=True, slots=True)
class Setup:
    """The rules that a player would get here, and the settings that decide their pay."""

    channel: ChannelRules
    rules: Rules
    economy: Economy
    unranked: bool
    """Whether an admin has unranked the player, who then wins no points or prizes."""


@dataclass(frozen=True, slots=True)
class Preview:
    choice: Choice
    channel: ChannelRules
    """The channel's own rules, before the choice."""
    game: Setup


@dataclass(frozen=True, slots=True)
class Started:
    view: GameView
    resumed: bool
    left_out: tuple[Twist, ...] = ()
    """The channel's twists that do not suit the new game."""


async def play(tx: Tx, caller: Caller, choice: Choice) -> Started:
    """Start a game, or return the one that is already open."""
    if open_game := await resume(tx, caller):
        return open_game
    await play_channels.require_allowed(tx, caller.location)
    chosen = await setup(tx, caller, choice)
    channel = chosen.channel
    terms = SoloTerms(
        difficulty=channel.difficulty.name,
        ranked=channel_rules.is_ranked(chosen.rules),
        locked=channel.locked,
        choice=choice,
    )
    saved = await dealing.deal(tx, caller, chosen.rules, terms)
    return Started(await views.view(tx, saved, caller.location), False, channel.left_out)


async def resume(tx: Tx, caller: Caller) -> Started | None:
    saved = await moves.resume_open(tx, caller, MODES)
    return Started(await views.view(tx, saved, caller.location), resumed=True) if saved else None


async def play_again(tx: Tx, caller: Caller, choice: Choice) -> Started:
    """Start a game as `play` does, but drop the choice of rules if the channel is now locked."""
    locked = (await channel_rules.in_force(tx, caller.location)).locked
    return await play(tx, caller, Choice() if locked else choice)


async def preview(tx: Tx, caller: Caller, choice: Choice) -> Preview:
    """Describe the game that a choice would start, without its twists that do not suit."""
    channel = await channel_rules.in_force(tx, caller.location)
    if channel.locked:
        raise RulesLocked
    kind = _with_choice(channel, choice.with_twists([])).rules.kind
    choice = choice.with_twists(name for name in choice.twists if TWISTS[name].suits(kind))
    return Preview(choice, channel, await setup(tx, caller, choice))


async def setup(tx: Tx, caller: Caller, choice: Choice) -> Setup:
    channel = _with_choice(await channel_rules.in_force(tx, caller.location), choice)
    level = (await members.get(tx, caller.player)).level
    twists = tuple(Adaptive(level) if isinstance(t, Adaptive) else t for t in channel.suited_twists)
    return Setup(
        channel,
        channel.difficulty.rules(twists),
        await economy_settings.get(tx),
        await unranked.has(tx, caller.player),
    )


def _with_choice(channel: ChannelRules, choice: Choice) -> ChannelRules:
    difficulty = channel.difficulty_for(choice.difficulty, choice.low, choice.high)
    twists = channel.twists
    for name in choice.twists:
        difficulty.require_suits(TWISTS[name])
        if all(twist.name != name for twist in twists):
            twists = (*twists, difficulty.twist(name))
    if (difficulty, twists) == (channel.difficulty, channel.twists):
        return channel
    if channel.locked:
        raise RulesLocked
    return replace(channel, difficulty=difficulty, twists=twists)
