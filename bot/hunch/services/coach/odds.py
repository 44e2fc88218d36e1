"""The rules that /odds is asked about: the channel's own, with the caller's options applied."""

from dataclasses import dataclass, replace

from hunch.database.base import Tx
from hunch.engine.rules import Rules, twist_from_json
from hunch.engine.twists import Liar
from hunch.services.core.backend import Caller
from hunch.services.games.modes import solo
from hunch.services.servers.channel_rules import twist_names
from hunch.services.solo import free


@dataclass(frozen=True, slots=True)
class WhatIf:
    difficulty: str | None = None
    low: int | None = None
    high: int | None = None
    attempts: int | None = None
    """The total number of attempts. Nothing is added to it for twists."""
    twists: str | None = None
    """The twists to use in place of the channel's: their names, `all` or `none`."""
    lie_chance: float | None = None
    max_lies: int | None = None


async def rules(tx: Tx, caller: Caller, asked: WhatIf) -> Rules:
    here = await free.setup(tx, caller, solo.Choice())
    base = here.channel.difficulty_for(asked.difficulty, asked.low, asked.high)
    # The player's twists come last and so win, since they hold the player's own adaptive level.
    on = (*here.channel.twists, *here.rules.twists)
    twists = {twist.name: twist for twist in base.suited(on)}
    if asked.twists is not None:
        twists = {n: twists.get(n) or twist_from_json(n, {}) for n in twist_names(asked.twists)}
    lying = {"chance": asked.lie_chance, "max_lies": asked.max_lies}
    if given := {name: value for name, value in lying.items() if value is not None}:
        twists[Liar.name] = replace(twists.get(Liar.name, Liar()), **given)
    built = base.rules(twists.values())
    return replace(built, attempts=asked.attempts or built.attempts)
